import LiveRide
import Riding
import TextFormats

/// Asks which machine the rider is on.
struct MachineDialog: View {
    let snapshot: HubSnapshot

    var body: Markup {
        Sheet(title: "Your machine", id: "machines") {
            LiveRegion(path: "/ride/machines") { MachineChoices(snapshot: snapshot) }
        }
    }
}

struct MachineChoices: View {
    let snapshot: HubSnapshot

    var body: Markup {
        UL(.class("rows")) {
            for machine in snapshot.devices where isOffered(machine) {
                LI(.data("key", machine.id?.rawValue)) {
                    Span(.class("grow")) {
                        B { machine.name }
                        " "
                        DeviceStateTag(device: machine, snapshot: snapshot)
                    }
                    choice(of: machine)
                }
            }
        }
    }

    /// A ride that has begun keeps its sport.
    private func isOffered(_ machine: DeviceStatus) -> Bool {
        machine.isMachine && (snapshot.ride.state == .ready || machine.setup.kind?.sport == snapshot.ride.sport)
    }

    @ViewBuilder private func choice(of machine: DeviceStatus) -> Markup {
        if machine.id == snapshot.machine?.own?.id {
            Tag("Yours", tone: .good)
        } else {
            if let rider = machine.rider {
                Tag(rider.name)
            }
            let command = "pick?machine=\(machine.id?.rawValue.urlEncoded ?? "")"
            Button(.button(machine.rider == nil ? .primary : []), .command(command), .flag("data-closes")) {
                machine.rider != nil && snapshot.ride.elapsedSeconds > 0 ? "Swap" : "I am on it"
            }
        }
    }
}
