import LiveRide
import Quantities
import Sensors
import TextFormats

struct DevicesPage: View {
    let lists: DeviceLists
    let donePath: String
    let offersNetwork: Bool
    let offersWatch: Bool

    var body: Markup {
        PageHeading("Devices", subtitle: "Pedal or wear a device to wake it. Chosen ones reconnect by themselves.") {
            LinkButton("Done", to: donePath, style: .primary)
        }
        LiveRegion(path: "/devices/list") { lists }
        if offersNetwork {
            TrainerAddressCard()
        }
        if offersWatch {
            Card(title: "Watches and other apps") {
                MutedText("An Apple Watch, a Garmin or Zwift can take the ride from paincave, as from a power meter.")
                Actions {
                    LinkButton(WatchPage.title, to: WatchRoutes.path)
                }
            }
        }
        Section(.class("card if-web-bluetooth")) {
            H2 { "Bluetooth from this browser" }
            MutedText("For a bike that is out of reach of paincave's computer. It needs a tab that stays open.")
            Actions {
                A(.button(), .href("/devices/browser"), .attribute("target", "paincave-relay")) {
                    Icon.bluetooth
                    "Pair in this browser"
                }
            }
        }
    }
}

/// For a trainer that the network does not show by itself.
private struct TrainerAddressCard: View {
    var body: Markup {
        Section(.class("card")) {
            Details {
                DetailsSummary { "A trainer on Wi-Fi is not listed" }
                Form(.posts(to: "/devices/address"), .class("stack")) {
                    TextField(
                        label: "Its address",
                        name: "address",
                        hint: "Such as 192.168.1.20. The trainer's own app or your router shows it.",
                        attributes: [.flag("required"), .attribute("autocapitalize", "none")]
                    )
                    Actions {
                        SubmitButton("Add this trainer")
                    }
                }
            }
        }
    }
}

/// The part of the page that follows the hub.
struct DeviceLists: View {
    let survey: DeviceSurvey
    let snapshot: HubSnapshot
    let units: UnitSystem

    var body: Markup {
        Card(title: "Chosen") {
            if snapshot.devices.isEmpty {
                MutedText("None yet. Choose your bike below.")
            } else {
                UL(.class("rows")) {
                    for device in snapshot.devices {
                        ChosenDevice(device: device, snapshot: snapshot, survey: survey, units: units)
                    }
                }
            }
        }
        Card(title: "In range") {
            if case .unavailable(let advice) = snapshot.radio {
                // Trainers on the network need no Bluetooth.
                UL(.class("rows")) { unchosen.map(FoundDevice.init) }
                P(.role("alert")) { advice }
                Actions {
                    PostButton("Try the simulated bike", to: "/ride/simulated")
                }
            } else {
                DevicesInRange(found: unchosen)
            }
        }
        SourcesCard(survey: survey, snapshot: snapshot, units: units)
    }

    private var unchosen: [Advertisement] {
        let chosen = snapshot.devices.map(\.id)
        return survey.inRange.filter { !chosen.contains($0.device) }
    }
}

/// Those that say they are sensors come first. Some bikes do not say so, so any other with a name can be tried.
private struct DevicesInRange: View {
    let found: [Advertisement]

    var body: Markup {
        let sensors = found.filter { !$0.protocolNames.isEmpty }
        let others = found.filter { $0.protocolNames.isEmpty && $0.name != nil }
        UL(.class("rows")) { sensors.map(FoundDevice.init) }
        P(.class("muted waiting")) { "Scanning. A device that another app or phone holds does not show." }
        if !others.isEmpty {
            Details {
                DetailsSummary { "Other Bluetooth devices (\(others.count))" }
                UL(.class("rows")) { others.map(FoundDevice.init) }
            }
        }
    }
}

private struct FoundDevice: View {
    let found: Advertisement

    var body: Markup {
        LI(.data("key", found.device.rawValue)) {
            Div(.class("grow")) {
                B { found.name ?? "Unnamed device" }
                MutedText(facts.joined(separator: " · "))
            }
            PostButton("Connect", to: "/devices/choose", values: ["device": found.device.rawValue], style: .primary)
        }
    }

    private var facts: [String] {
        let kind = SensorProtocol.advertised(in: found.services).first.map(DeviceWording.kind)
        return [kind, found.signal.map(DeviceWording.signal)].compactMap { $0 }
    }
}

extension Advertisement {
    /// Of the protocols that it says it speaks.
    public var protocolNames: [String] { SensorProtocol.advertised(in: services).map(\.name) }
}
