import Activities
import LiveRide
import People
import Physiology
import Quantities
import Riding
import Routes
import Sensors
import Workouts

/// The moment in words, the same for the page and the terminal.
public struct RideDisplay {
    private let hub: HubSnapshot
    private var ride: RideSnapshot { hub.ride }
    private var units: UnitSystem { hub.person.units }
    private var wording: StepWording { StepWording(sport: ride.sport) }
    private var isResting: Bool { ride.step?.step.isTimedRest == true }

    public init(_ hub: HubSnapshot) {
        self.hub = hub
    }

    // MARK: Figures

    public var power: String { Figure.whole(ride.smoothedPower) }
    public var target: String { Figure.whole(isResting ? nil : ride.target?.value) }
    /// In a rest, that of the piece before it.
    public var pace: String { Figure.clock((ride.lastPace ?? ride.pace)?.seconds.rounded()) }
    public var targetPace: String { ride.step.flatMap(wording.pace) ?? Figure.dash }
    public var cadence: String { Figure.whole(ride.values[.cadence]) }
    public var heartRate: String { Figure.whole(ride.values[.heartRate]) }
    public var cadenceUnit: String { ride.sport.cadenceUnit }
    public var distanceUnit: String { ride.sport.isStroked ? "m" : units.distanceUnit }
    public var elapsed: String { Figure.clock(Double(ride.elapsedSeconds)) }
    public var timeLeft: String { Figure.clock(ride.secondsLeft?.rounded(.up)) }
    public var scale: String { "\(ride.scalePercent)%" }
    var speed: String { Figure.decimal(ride.values[.speed].map(units.speed), places: 1) }
    var energy: String { Figure.whole(ride.kilocalories) }
    var guide: String { Figure.whole(ride.suggestedCadence) }
    var lapPower: String { Figure.whole(ride.lapMeanPower) }
    var meanPower: String { Figure.whole(ride.meanPower) }
    var wPrime: String { Figure.decimal(ride.wPrimeJoules.map { max(0, $0) / 1000 }, places: 1) }
    var gear: String { "Gear \(ride.setting.gear)" }
    var paceLabel: String { "\(ride.lastPace == nil ? "Pace" : "Last piece") \(ride.sport.paceUnit)" }
    var powerLabel: String { ride.isPowerEstimated ? "Estimated power" : "Power" }

    public var targetLabel: String {
        if ride.isTargetFromApp { return "App's target" }
        if case .steered = hub.steering { return "Workout's target" }
        return ride.step?.heartRate.map { "For \(Figure.whole($0)) bpm" } ?? "Target"
    }

    public var distance: String {
        guard !ride.sport.isStroked else { return Figure.whole(ride.metres?.rounded(.down)) }
        return Figure.decimal(ride.metres.map(units.distance), places: 1)
    }

    var heartRateZone: String {
        let maximum = Int(rounding: hub.person.kit.heartRates.maximum)
        let zone = ride.values[.heartRate].map { HeartRateZone(bpm: Int(rounding: $0), maximum: maximum) }
        return Figure.whole(zone?.rawValue)
    }

    var wattsPerKilogram: String {
        guard let watts = ride.smoothedPower, let kilograms = hub.person.weightKilograms else { return Figure.dash }
        return Figure.decimal(watts / kilograms, places: 1)
    }

    /// Under the largest figure: the rest of what a Concept2 monitor shows.
    public var aside: String {
        guard ride.step?.heartRate == nil else { return "Heart rate \(heartRate) bpm" }
        guard ride.isOnErg else { return "" }
        let bikePace = ride.road == nil ? "\(pace) \(ride.sport.paceUnit)" : nil
        let parts = [ride.sport.isStroked ? "\(power) W" : bikePace, ride.dragFactor.map { "drag \($0)" }]
        return parts.compactMap { $0 }.joined(separator: " · ")
    }

    /// What is left of the step. Outside a workout it is the time ridden.
    public var countdown: String {
        guard let step = ride.step else { return elapsed }
        return step.goal?.text ?? Figure.clock(step.seconds?.rounded(.up))
    }

    public var road: RoadDisplay? { RoadDisplay(hub) }

    // MARK: The workout

    public var cue: String {
        road?.news ?? ride.cues.joined(separator: " ")
    }

    public var step: String {
        guard let current = ride.step else {
            guard !ride.isWorkoutComplete else { return ride.sport.words.goingOn }
            return ride.lapNumber > 1 ? "Lap \(ride.lapNumber)" : ride.sport.freeTitle
        }
        let place = wording.text(of: ride.rounds) ?? "\(ride.pieceNumber) of \(ride.pieceCount)"
        return isResting ? "Rest after \(place)" : "\(wording.kind(of: current.step)) · \(place)"
    }

    /// To be said as the step begins.
    var spoken: String {
        ride.step.map(wording.spoken) ?? (ride.isWorkoutComplete ? "Workout complete." : "")
    }

    /// It stands where a status or a cue would, so that the chart keeps its place.
    var filler: String {
        if let (test, watts) = ride.effortToBeat, !ride.isTestOver {
            return "To beat your FTP: over \(watts) for \(test == .ramp ? "a minute" : "20 minutes")"
        }
        return ride.meanPower == nil ? "" : "Average \(meanPower) W"
    }

    var undo: String {
        switch ride.changeToUndo {
        case .skip: "Undo skip"
        case .back: "Undo step back"
        case .addedMinute: "Undo +1 min"
        case nil: ""
        }
    }

    public var next: String {
        if let current = ride.step, current.seconds == nil, current.goal == nil {
            return "Skip when you are ready"
        }
        if let next = ride.nextStep {
            return "Next: \(wording.text(of: next))"
        }
        return ride.step == nil ? "" : "Last step"
    }

    /// What to aim for besides the watts.
    public var advice: String {
        if ride.isOnErg, let last = ride.lastPace {
            return "Last: \(Figure.clockToTenths(last.seconds))"
        }
        if let rpm = ride.suggestedCadence, let target = ride.target {
            return "\(rpm) rpm for \(target)"
        }
        guard let step = ride.step else { return "" }

        // A bike's screen has watts for its target, also where the workout gives a pace.
        let isPaceUnseen = step.step.target?.unit == .pace && !ride.sport.isStroked
        let parts = [isPaceUnseen ? targetPace : nil, step.step.cadence.map(wording.text)].compactMap { $0 }
        return parts.isEmpty ? "" : "at " + parts.joined(separator: ", ")
    }

    var effort: String {
        switch ride.effort {
        case .under: ride.sport.isStroked ? "▲ faster" : "▲ more"
        case .on: "● on target"
        case .over: ride.sport.isStroked ? "▼ slower" : "▼ less"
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
        case .grade where ride.road != nil && !ride.isSteeredByApp: return gear
        case .grade(let percent): return "Slope \(Figure.decimal(percent, places: 1))%"
        case .released, nil: return ""
        }
    }

    /// The small line under the title.
    var marks: String {
        let machine = hub.machine.flatMap { $0.machineCount > 1 ? $0.own?.name : nil }
        let isFTPAssumed = hub.ticket?.ftp == nil && ride.target != nil && !ride.isSteeredByApp
        let ftpMark = isFTPAssumed ? "FTP assumed" : ""
        let marks = [machine ?? "", originMark, broadcastMark, trainer, monitorMark, ftpMark]
        return marks.filter { !$0.isEmpty }.joined(separator: " · ")
    }

    /// The one thing that the rider most needs to know now.
    public var status: String { RideStatus(hub).text }

    private var originMark: String {
        switch hub.ticket?.origin {
        case .simulated: "Simulated"
        case .replay: "Replay"
        case .live, .imported, nil: ""
        }
    }

    private var broadcastMark: String {
        if case .steered = hub.steering {
            return "An app steers"
        }
        let count = hub.ownClients.count
        guard count > 0 else { return "" }
        return count == 1 ? "Sent to a watch or app" : "Sent to \(count) watches or apps"
    }

    private var monitorMark: String {
        switch hub.machine?.programming {
        case .loaded, .loadedWithoutTargets: "Sent to the PM5"
        case .failed, .notSent: "Not on the PM5"
        case .sending, nil: ""
        }
    }
}
