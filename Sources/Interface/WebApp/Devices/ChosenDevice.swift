import LiveRide
import Quantities
import Riding
import Sensors
import TextFormats

struct ChosenDevice: View {
    private static let failuresWorthSaying = 3

    let device: DeviceStatus
    let snapshot: HubSnapshot
    let survey: DeviceSurvey
    let units: UnitSystem

    var body: Markup {
        let id = device.id?.rawValue ?? ""
        LI(.data("key", id)) {
            Div(.class("grow")) {
                B { device.name }
                " "
                DeviceStateTag(device: device, snapshot: snapshot)
                if let rider = device.rider, rider.id != snapshot.person.id {
                    " "
                    Tag("\(rider.name) is on it")
                }
                P(.class("values")) { values.joined(separator: " · ") }
                MutedText(facts.joined(separator: " · "))
                P { advice }
            }
            if device.canSpinDown {
                PostButton("Spin-down", to: "/devices/spin-down", values: ["device": id])
            }
            if device.id != nil, !device.isSimulated {
                if device.setup.kind != nil {
                    LinkButton("Set up", to: "/devices/setup?device=\(id.urlEncoded)")
                }
                PostButton("Forget", to: "/devices/forget", values: ["device": id])
            }
        }
    }

    private var sport: Sport { device.setup.kind?.sport ?? .cycling }

    /// What it measures at this moment.
    private var values: [String] {
        Metric.allCases.compactMap { metric in
            let own = survey.values[metric]?.first { $0.id.device == device.id }
            return own.map { DeviceWording.value($0.value, of: metric, in: sport, units: units) }
        }
    }

    private var facts: [String] {
        var facts = device.sensor.map { [DeviceWording.kind(speaking: $0)] } ?? []
        if let control = device.control {
            facts = ["Smart trainer", Self.words(for: control)]
        }
        if device.isOnNetwork {
            facts.append("on the network")
        }
        if let dragFactor = device.dragFactor {
            facts.append("drag factor \(dragFactor)")
        }
        if let signal = device.signalDBm {
            facts.append(DeviceWording.signal(dBm: signal))
        }
        if let battery = device.batteryPercent {
            facts.append("battery \(battery)%")
        }
        return facts
    }

    private var advice: String {
        // The card below says what is wrong with the radio.
        guard snapshot.radioProblem(for: device) == nil else { return "" }
        if let spinDown = device.spinDown {
            return advice(during: spinDown)
        }
        if device.isOnNetwork, device.failures > 0 {
            let reason = device.failureReason ?? "No trainer answers there."
            return "\(reason) Switch the trainer on, check its address, and close any other app that holds it."
        }
        if device.failures >= Self.failuresWorthSaying {
            let reason = device.failureReason.map { " " + $0 } ?? ""
            return "Connecting keeps failing. Move closer; the computer's busy Wi-Fi can also disturb it.\(reason)"
        }
        return device.state == .searching ? "Wake it, and close any other app or phone that may be holding it." : ""
    }

    private func advice(during spinDown: SpinDown) -> String {
        switch spinDown {
        case .requested: "Asking the trainer for a spin-down…"
        case .speedUp(let speed?): "Pedal up to \(DeviceWording.value(speed, of: .speed, units: units))."
        case .speedUp(nil): "Pedal up to a high speed."
        case .coast: "Stop pedalling, and let it coast."
        case .succeeded: "The spin-down is done."
        case .failed: "The spin-down failed. Warm the trainer up, and try again."
        }
    }

    private static func words(for control: DeviceStatus.Control) -> String {
        switch control.state {
        case .acknowledged: control.holdsPower ? "ERG ready" : "ready, with no ERG"
        case .starting: "starting"
        default: "not answering"
        }
    }
}

struct DeviceStateTag: View {
    let device: DeviceStatus
    let snapshot: HubSnapshot

    var body: Markup {
        if snapshot.radioProblem(for: device) != nil {
            Tag("No Bluetooth", tone: .bad)
        } else {
            switch device.state {
            case .connected: Tag("Connected", tone: .good)
            case .connecting: Tag("Connecting…")
            case .searching: Tag(device.rider == nil && device.isMachine ? "Asleep" : "Searching…")
            case .resting: Tag("Resting")
            }
        }
    }
}
