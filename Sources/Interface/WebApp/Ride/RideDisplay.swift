import Activities
import LiveRide
import Quantities
import Riding
import Routes
import Sensors
import TextFormats
import TrainingStore
import Workouts

/// The moment in words, the same for the page and the terminal.
public struct RideDisplay {
    private let hub: HubSnapshot
    private var ride: RideSnapshot { hub.ride }

    public init(_ hub: HubSnapshot) { self.hub = hub }

    public var power: String { Figure.whole(ride.smoothedPower) }
    public var target: String { Figure.whole(ride.target?.value) }
    public var cadence: String { Figure.whole(ride.values[.cadence]) }
    public var heartRate: String { Figure.whole(ride.values[.heartRate]) }
    public var distance: String { Figure.decimal(ride.metres.map(hub.units.distance), places: 1) }
    public var elapsed: String { Figure.clock(Double(ride.elapsedSeconds)) }
    public var timeLeft: String { Figure.clock(ride.secondsLeft?.rounded(.up)) }
    public var countdown: String { ride.step == nil ? elapsed : Figure.clock(ride.step?.seconds?.rounded(.up)) }
    public var cue: String { ride.road?.journey.city?.courier?.news ?? ride.cues.joined(separator: " ") }
    public var road: (place: String, progress: String, contest: String)? {
        ride.road.map { RoadDisplay($0, units: hub.units).lines }
    }

    public var step: String {
        guard let step = ride.step else { return ride.isWorkoutComplete ? "Riding on" : "Free ride" }
        return "\(step.step.kind.title) · \(step.index + 1) of \(ride.stepCount)"
    }

    public var next: String {
        if let step = ride.step, step.seconds == nil { return "Skip when you are ready" }
        return ride.nextStep.map { "Next: \($0.text)" } ?? (ride.step == nil ? "" : "Last step")
    }

    /// What to aim for besides the watts.
    public var advice: String {
        if let rpm = ride.suggestedCadence, let target = ride.target { return "\(rpm) rpm for \(target)" }
        return ride.step?.step.cadence.map { "at \($0.rpmText)" } ?? ""
    }

    public var trainer: String {
        switch ride.trainer?.load {
        case _ where ride.state != .riding: ride.trainer == nil ? "" : "Resistance off"
        case .power: ride.trainer?.isMatchingMeter == true ? "ERG, matched to meter" : "ERG"
        case .resistance(let share): "Resistance \(Figure.whole(share * 100))%"
        case .grade where ride.road != nil: "Gear \(ride.setting.gear)"
        case .grade(let percent): "Slope \(Figure.decimal(percent, places: 1))%"
        case .released, nil: ""
        }
    }

    /// The one thing that the rider most needs to know now.
    public var status: String {
        if let problem = hub.storageProblem {
            return "Not saving! The ride goes on in memory; keep paincave running. \(problem)"
        }
        if let pause = ride.pauseReason, pause != .noSignal { return Self.text(for: pause) }
        if ride.values[.power] == nil, let missing = missingDevice { return missing }
        if ride.state == .ready { return "Start pedalling to begin." }
        if let pause = ride.pauseReason { return Self.text(for: pause) }
        switch ride.trainer {
        case let trainer? where trainer.hasLetGo: return "Cadence dropped, so the resistance is off. Spin up to go on."
        case let trainer? where trainer.state == .unanswered:
            return "The trainer is not answering. Hold the target with your gears."
        case let trainer? where trainer.state == .takenByAnotherApp:
            return "Another app has taken the trainer. Close it, then pause and resume."
        case let trainer? where trainer.isEasingIn: return "Easing back in…"
        case _ where ride.isTestOver: return "The test is over. Cool down, then finish to see its result."
        default: return ride.isWorkoutComplete ? "Workout complete. Ride on, or finish." : missingDevice ?? ""
        }
    }

    var texts: JSON {
        let marks = [
            hub.personName == Person.firstName ? "" : hub.personName,
            hub.ticket?.origin == .simulated ? "Simulated" : hub.ticket?.origin == .replay ? "Replay" : "", trainer,
            hub.ticket?.ftp == nil && ride.target != nil ? "FTP assumed" : "",
        ]
        let road = road
        return [
            "place": road?.place, "progress": road?.progress, "contest": road?.contest,
            "gear": "Gear \(ride.setting.gear)",
            "speed": Figure.decimal(ride.values[.speed].map(hub.units.speed), places: 1),
            "speed_unit": hub.units.speedUnit, "title": ride.title, "power": power, "target": target,
            "cadence": cadence, "heart_rate": heartRate,
            "distance": distance, "distance_unit": hub.units.distanceUnit, "energy": Figure.whole(ride.kilocalories),
            "elapsed": elapsed, "left": timeLeft, "countdown": countdown, "step": step, "next": next, "advice": advice,
            "cue": cue, "status": status, "marks": marks.filter { !$0.isEmpty }.joined(separator: " · "),
            "scale": "\(ride.scalePercent)%", "trainer": trainer,
            "power_label": ride.isPowerEstimated ? "Estimated power" : "Power",
            "effort": ride.effort.map { [.under: "▲ more", .on: "● on target", .over: "▼ less"][$0] } ?? "",
        ]
    }

    /// Each becomes a class of the ride screen.
    var flags: [String] {
        let abilities = ride.trainer?.abilities
        let all = [
            ride.state.rawValue: true, "effort-\(ride.effort?.rawValue ?? "")": ride.effort != nil,
            "mode-\(ride.setting.mode.rawValue)": true, "can-undo": ride.canUndo, "has-steps": ride.stepCount > 0,
            "has-trainer": ride.trainer != nil, "holding-power": ride.setting.mode == .erg && ride.target != nil,
            "has-erg": abilities?.powerRange != nil,
            "has-resistance": abilities?.hasResistance == true, "has-slope": abilities?.hasGrade == true,
            "in-city": ride.road?.journey.city != nil, "autopilot": ride.road?.journey.city?.isOnAutopilot == true,
            "alarm": hub.storageProblem != nil, "needs-device": hub.devices.isEmpty && hub.ticket?.origin == .live,
        ]
        return all.filter(\.value).keys.sorted()
    }

    private var missingDevice: String? {
        guard hub.ticket?.origin == .live else { return nil }
        guard let missing = hub.devices.first(where: { $0.state != .connected }) else {
            return hub.devices.isEmpty ? "No bike is chosen yet." : nil
        }
        return hub.radioProblem(for: missing) ?? "Looking for \(missing.name.singleLine)…"
    }

    private static func text(for pause: PauseReason) -> String {
        switch pause {
        case .byHand: "Paused."
        case .notPedalling: "Paused. Pedal to go on."
        case .noSignal: "Paused: no signal for five minutes. Pedal to go on."
        case .interrupted: "The ride was interrupted, and is safe. Resume when you are ready."
        }
    }
}

extension RideSnapshot.StepView {
    /// "3:00 at 285 W".
    var text: String {
        let length = seconds.map { Figure.clock($0.rounded(.up)) } ?? "open"
        return "\(length) \(step.target == nil ? "" : "at ")\(step.targetText(from: fromPower, to: toPower))"
    }
}

extension Step {
    func targetText(from: Watts?, to: Watts?) -> String {
        if let from, let to { return from == to ? "\(to)" : "\(from.value)–\(to)" }
        return target.map { "\(Figure.decimal($0.from, places: 1))% slope" } ?? kind.title.lowercased()
    }
}

extension ClosedRange<Int> {
    var rpmText: String { lowerBound == upperBound ? "\(lowerBound) rpm" : "\(lowerBound)–\(upperBound) rpm" }
}
