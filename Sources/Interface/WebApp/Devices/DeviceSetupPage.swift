import LiveRide
import Riding
import Sensors
import TextFormats

/// A device's name, the machine that it is on, and whether a PM5 is given the workout.
struct DeviceSetupPage: View {
    let device: DeviceStatus
    let id: DeviceID
    /// The house's.
    let bikes: [DeviceStatus]

    var body: Markup {
        PageHeading(device.name, subtitle: device.setup.label == nil ? "" : device.ownName, back: "/devices")
        Form(.class("card narrow"), .posts(to: "/devices/setup")) {
            HiddenField("device", id.rawValue)
            TextField(label: "Name", name: "name", value: device.setup.label ?? "", hint: "Everyone here sees it.")
            if device.setup.kind?.role == .sensor {
                SelectField(
                    label: "It is on", name: "fitted_to", choices: places, selected: device.setup.fittedTo?.rawValue)
            }
            if device.isMonitor || device.setup.isProgrammed {
                programSwitch
            }
            Actions { SubmitButton("Save", style: .primary) }
        }
    }

    private var places: [Choice] {
        let others = bikes.compactMap { machine in
            machine.id.flatMap { $0 == id ? nil : Choice($0.rawValue, machine.name) }
        }
        return [Choice("", "Whichever bike it turns with")] + others + [Choice(id.rawValue, "A bike of its own")]
    }

    @ViewBuilder private var programSwitch: Markup {
        SegmentedField(
            label: "Send each workout to the PM5",
            name: "program",
            choices: [Choice("no", "Off"), Choice("yes", "On")],
            selected: [device.setup.isProgrammed ? "yes" : "no"]
        )
        MutedText(
            """
            The monitor then counts the intervals and keeps the result, so that ErgData can send it to the Logbook \
            afterwards. It does not follow a skip or a pause here. This has not been tried on a real PM5 yet; if it \
            fails, the ride goes on as usual.
            """
        )
    }
}
