import LiveRide
import TextFormats

/// The chosen devices and how each stands, in one line.
struct DeviceSummary: View {
    let snapshot: HubSnapshot

    var body: Markup {
        if snapshot.devices.isEmpty {
            Actions {
                LinkButton("Choose devices", to: "/devices", icon: .bluetooth)
                PostButton("Try the simulated bike", to: "/ride/simulated", style: .quiet)
            }
        } else {
            A(.class("device-line muted"), .href("/devices")) {
                Icon.bluetooth
                for device in snapshot.devices {
                    Span {
                        "\(device.name) "
                        DeviceStateTag(device: device, snapshot: snapshot)
                    }
                }
            }
            MutedText(radioProblem ?? "")
            if snapshot.ticket == nil, !snapshot.ownClients.isEmpty {
                P(.class("muted")) {
                    A(.href(WatchRoutes.path)) { "A watch or app is connected" }
                    ". Start a ride to keep it here too."
                }
            }
        }
    }

    private var radioProblem: String? { snapshot.devices.compactMap(snapshot.radioProblem).first }
}
