import Quantities

/// Well above real use: the longest sample has 186 steps, and the hardest reaches 6 times FTP.
public enum WorkoutLimits {
    public static let fileBytes = 2_000_000
    /// With repeats unrolled. It bounds repeat counts and cues too.
    public static let steps = 10_000
    /// Repeats inside repeats.
    public static let nesting = 8
    /// Of one step, and of the whole workout.
    public static let seconds = 48.0 * 3600
    /// A ride moves on once a second. It is checked as a workout comes in, so that older stored ones still open.
    public static let shortestStepSeconds = 1.0
    public static let shareOfFTP = 0.0...10
    public static let watts = 0.0...4000
    public static let gradePercent = -40.0...40
    public static let bpm = 60.0...220
    public static let shareOfThresholdHeartRate = 0.4...1.2
    public static let shareOfMaximumHeartRate = 0.35...1
    public static let metres = 10.0...500_000
    public static let kilocalories = 1.0...20_000
    /// In revolutions or strokes a minute.
    public static let cadence = 10...250
    /// In watts.
    public static let ftp = Watts.credibleFTP
}

extension Workout {
    /// Every reader calls this, so that the code that rides and draws a workout can trust it.
    public func checkLimits() throws(Problem) {
        let size = Block.repeating(times: 1, blocks: blocks).size
        guard size.steps > 0 else {
            throw Problem("It has no steps to ride.")
        }
        guard size.steps <= Double(WorkoutLimits.steps) else {
            throw Problem("It has more than \(WorkoutLimits.steps) steps. Check its repeat counts.")
        }
        guard size.seconds <= WorkoutLimits.seconds else {
            throw Problem("It lasts more than 48 hours. Check its durations: 500m is minutes, and 500mtr metres.")
        }
        guard blocks.allSatisfy(\.isSound), hasSoundFTPs, hasSoundCues else {
            throw Problem("It has a duration, a repeat count, a target or a cue that is out of range.")
        }
    }

    private var hasSoundFTPs: Bool {
        let ftps = [ftpOverride, authorFTP].compactMap { $0 }
        return ftps.allSatisfy(\.isCredibleFTP)
    }

    private var hasSoundCues: Bool {
        cues.count <= WorkoutLimits.steps && cues.allSatisfy(\.isSound)
    }
}

extension Block {
    fileprivate var isSound: Bool {
        switch self {
        case .step(let step): step.isSound
        case .repeating(let times, let blocks): times > 0 && !blocks.isEmpty && blocks.allSatisfy(\.isSound)
        }
    }
}

extension Step {
    fileprivate var isSound: Bool {
        let hasLength = seconds.map { $0 > 0 } ?? true
        let targetFits = target?.isWithinLimits ?? true
        let cadenceFits = cadence?.isCredibleCadence ?? true
        let goalFits = goal.map { $0.isWithinLimits && seconds == nil } ?? true
        return hasLength && goalFits && targetFits && cadenceFits
    }
}

extension Cue {
    /// A cue may come a whole workout's length after the start of the last block.
    fileprivate var isSound: Bool {
        let latest = 2 * WorkoutLimits.seconds
        return (0...latest).contains(at) && seconds > 0
    }
}

extension Goal {
    var limits: ClosedRange<Double> { unit == .metres ? WorkoutLimits.metres : WorkoutLimits.kilocalories }

    var isWithinLimits: Bool { limits.contains(amount) }
}

extension Target {
    var isWithinLimits: Bool {
        unit.limits.contains(from) && unit.limits.contains(to)
    }
}

extension Target.Unit {
    var limits: ClosedRange<Double> {
        switch self {
        case .ftp: WorkoutLimits.shareOfFTP
        case .watts: WorkoutLimits.watts
        case .grade: WorkoutLimits.gradePercent
        case .pace: ErgPace.credibleSeconds
        case .bpm: WorkoutLimits.bpm
        case .thresholdHeartRate: WorkoutLimits.shareOfThresholdHeartRate
        case .maximumHeartRate: WorkoutLimits.shareOfMaximumHeartRate
        }
    }
}

extension ClosedRange<Int> {
    var isCredibleCadence: Bool {
        WorkoutLimits.cadence.contains(lowerBound) && WorkoutLimits.cadence.contains(upperBound)
    }
}

extension Watts {
    var isCredibleFTP: Bool {
        WorkoutLimits.ftp.contains(value)
    }
}
