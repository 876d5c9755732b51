import LiveRide
import TextFormats

/// The chosen devices and how each stands.
struct DeviceSummary: View {
    let snapshot: HubSnapshot

    var body: Markup {
        if snapshot.devices.isEmpty {
            MutedText("No bike is chosen yet.")
        }
        UL(.class("rows")) {
            for device in snapshot.devices {
                LI {
                    B(.class("grow")) { device.name }
                    DeviceStateTag(device: device, snapshot: snapshot)
                }
            }
        }
        MutedText(radioProblem ?? "")
        Actions {
            if snapshot.devices.isEmpty {
                LinkButton("Choose devices", to: "/devices", icon: .bluetooth)
                PostButton("Try the simulated bike", to: "/ride/simulated", style: .quiet)
            } else {
                LinkButton("Manage", to: "/devices", icon: .bluetooth)
            }
        }
    }

    private var radioProblem: String? { snapshot.devices.compactMap(snapshot.radioProblem).first }
}
