import Sensors
import TextFormats

/// The tab that holds devices through Web Bluetooth.
struct RelayPage: View {
    var body: Markup {
        PageDocument(title: "Bluetooth: keep open", styles: ["relay"], scripts: ["relay"]) {
            Main(.class("narrow")) {
                H1 { "Bluetooth from this browser" }
                Div(.class("banner")) {
                    Span {
                        B { "Keep this tab open while you ride." }
                        " It carries the bike's signal to paincave. Closing it drops the link; the ride itself is safe."
                    }
                }
                Section(.class("card")) {
                    UL(.class("rows"), .id("relayed"))
                    P(.class("muted"), .id("relay-note"), .role("status"))
                    Actions {
                        addButton
                        Button(.button([], "if-touch"), .id("ride-here")) { "Ride on this screen" }
                        A(.button([], "unless-touch"), .href("/"), .attribute("target", "_blank")) {
                            "Ride in a new tab"
                        }
                    }
                }
            }
            // A phone puts a tab that is out of sight to sleep, so there the ride is shown inside this one.
            Div(.id("framed"), .flag("hidden")) {
                Button(.id("show-devices")) { "Bluetooth from this phone" }
            }
        }
    }

    /// A browser must be told beforehand which devices to list, and which of their services it may reach.
    private var addButton: some View {
        let advertised = SensorProtocol.all.map(\.advertises)
        let services = SensorProtocol.all.flatMap(\.services) + [.batteryService]
        return Button(
            .button(.primary),
            .id("add-device"),
            .data("advertised", advertised.map(\.full).joined(separator: " ")),
            .data("services", services.map(\.full).joined(separator: " "))
        ) {
            Icon.bluetooth
            "Add a device"
        }
    }
}
