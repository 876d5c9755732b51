import Activities
import LiveRide
import People
import Quantities
import Riding
import Routes
import Sensors
import TextFormats
import Workouts

/// The moment in words, the same for the page and the terminal.
public struct RideDisplay {
    private let hub: HubSnapshot
    private var ride: RideSnapshot { hub.ride }
    private var units: UnitSystem { hub.person.units }

    public init(_ hub: HubSnapshot) {
        self.hub = hub
    }

    // MARK: Figures

    public var power: String { Figure.whole(ride.smoothedPower) }
    public var target: String { Figure.whole(ride.target?.value) }
    public var cadence: String { Figure.whole(ride.values[.cadence]) }
    public var heartRate: String { Figure.whole(ride.values[.heartRate]) }
    public var distance: String { Figure.decimal(ride.metres.map(units.distance), places: 1) }
    public var elapsed: String { Figure.clock(Double(ride.elapsedSeconds)) }
    public var timeLeft: String { Figure.clock(ride.secondsLeft?.rounded(.up)) }
    public var scale: String { "\(ride.scalePercent)%" }
    var speed: String { Figure.decimal(ride.values[.speed].map(units.speed), places: 1) }
    var energy: String { Figure.whole(ride.kilocalories) }
    var gear: String { "Gear \(ride.setting.gear)" }
    var powerLabel: String { ride.isPowerEstimated ? "Estimated power" : "Power" }

    /// What is left of the step. Outside a workout it is the time ridden.
    public var countdown: String {
        guard let step = ride.step else { return elapsed }
        return Figure.clock(step.seconds?.rounded(.up))
    }

    public var road: RoadDisplay.Lines? {
        ride.road.map { RoadDisplay($0, units: units).lines }
    }

    // MARK: The workout

    public var cue: String {
        ride.road?.journey.city?.courier?.news ?? ride.cues.joined(separator: " ")
    }

    public var step: String {
        guard let current = ride.step else { return ride.isWorkoutComplete ? "Riding on" : "Free ride" }
        return "\(current.step.kind.title) · \(current.index + 1) of \(ride.stepCount)"
    }

    public var next: String {
        if let current = ride.step, current.seconds == nil {
            return "Skip when you are ready"
        }
        if let next = ride.nextStep {
            return "Next: \(next.text)"
        }
        return ride.step == nil ? "" : "Last step"
    }

    /// What to aim for besides the watts.
    public var advice: String {
        if let rpm = ride.suggestedCadence, let target = ride.target {
            return "\(rpm) rpm for \(target)"
        }
        guard let cadence = ride.step?.step.cadence else { return "" }
        return "at \(cadence.rpmText)"
    }

    var effort: String {
        switch ride.effort {
        case .under: "▲ more"
        case .on: "● on target"
        case .over: "▼ less"
        case nil: ""
        }
    }

    // MARK: The ride's state

    public var trainer: String {
        guard let trainer = ride.trainer else { return "" }
        guard ride.state == .riding else { return "Resistance off" }
        switch trainer.load {
        case .power: return trainer.isMatchingMeter ? "ERG, matched to meter" : "ERG"
        case .resistance(let share): return "Resistance \(Figure.whole(share * 100))%"
        case .grade where ride.road != nil: return gear
        case .grade(let percent): return "Slope \(Figure.decimal(percent, places: 1))%"
        case .released, nil: return ""
        }
    }

    /// The small line under the title.
    var marks: String {
        let rider = hub.person.name == Person.defaultName ? "" : hub.person.name
        let isFTPAssumed = hub.ticket?.ftp == nil && ride.target != nil
        let marks = [rider, originMark, trainer, isFTPAssumed ? "FTP assumed" : ""]
        return marks.filter { !$0.isEmpty }.joined(separator: " · ")
    }

    /// The one thing that the rider most needs to know now.
    public var status: String {
        if let problem = hub.storageProblem {
            return "Not saving! The ride goes on in memory; keep paincave running. \(problem.message)"
        }
        // A device that is missing says more than that there is no signal.
        if let pause = ride.pauseReason, pause != .noSignal {
            return pause.text
        }
        if ride.values[.power] == nil, let missingDevice {
            return missingDevice
        }
        if ride.state == .ready {
            return "Start pedalling to begin."
        }
        return ride.pauseReason?.text ?? trainerNews ?? workoutNews ?? missingDevice ?? ""
    }

    private var originMark: String {
        switch hub.ticket?.origin {
        case .simulated: "Simulated"
        case .replay: "Replay"
        case .live, .imported, nil: ""
        }
    }

    private var trainerNews: String? {
        guard let trainer = ride.trainer else { return nil }
        if trainer.hasLetGo {
            return "Cadence dropped, so the resistance is off. Spin up to go on."
        }
        if trainer.state == .unanswered {
            return "The trainer is not answering. Hold the target with your gears."
        }
        if trainer.state == .takenByAnotherApp {
            return "Another app has taken the trainer. Close it, then pause and resume."
        }
        return trainer.isEasingIn ? "Easing back in…" : nil
    }

    private var workoutNews: String? {
        if ride.isTestOver {
            return "The test is over. Cool down, then finish to see its result."
        }
        return ride.isWorkoutComplete ? "Workout complete. Ride on, or finish." : nil
    }

    private var missingDevice: String? {
        guard hub.ticket?.origin == .live else { return nil }
        guard !hub.devices.isEmpty else { return "No bike is chosen yet." }
        guard let missing = hub.devices.first(where: { $0.state != .connected }) else { return nil }
        return hub.radioProblem(for: missing) ?? "Looking for \(missing.name.singleLine)…"
    }
}

extension PauseReason {
    fileprivate var text: String {
        switch self {
        case .byHand: "Paused."
        case .notPedalling: "Paused. Pedal to go on."
        case .noSignal: "Paused: no signal for five minutes. Pedal to go on."
        case .interrupted: "The ride was interrupted, and is safe. Resume when you are ready."
        }
    }
}
