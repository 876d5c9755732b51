import Quantities

/// Well above real use: the longest sample has 186 steps, and the hardest reaches 6 times FTP.
public enum WorkoutLimits {
    public static let fileBytes = 2_000_000
    public static let steps = 10_000
    public static let nesting = 8
    public static let seconds = 48.0 * 3600
    public static let shareOfFTP = 0.0...10
    public static let watts = 0.0...4000
    public static let gradePercent = -40.0...40
    public static let cadence = 20...250
    public static let ftp = 30...1000
}

extension Workout {
    /// Every reader calls this, so that the code that rides and draws a workout can trust it.
    public func checkLimits() throws(Problem) {
        let size = Block.repeating(times: 1, blocks: blocks).size
        guard size.steps > 0 else { throw Problem("It has no steps to ride.") }
        guard size.steps <= Double(WorkoutLimits.steps) else {
            throw Problem("It has more than \(WorkoutLimits.steps) steps. Check its repeat counts.")
        }
        guard size.seconds <= WorkoutLimits.seconds else {
            throw Problem("It lasts more than 48 hours. Check that its durations are in seconds.")
        }
        guard blocks.allSatisfy(\.isSound),
            [ftpOverride, authorFTP].allSatisfy({ WorkoutLimits.ftp ~= $0?.value ?? 200 }),
            cues.count <= WorkoutLimits.steps,
            cues.allSatisfy({ 0...2 * WorkoutLimits.seconds ~= $0.at && $0.seconds > 0 })
        else {
            throw Problem("It has a duration, a repeat count, a target or a cue that is out of range.")
        }
    }
}

extension Block {
    fileprivate var isSound: Bool {
        switch self {
        case .repeating(let times, let blocks): return times > 0 && !blocks.isEmpty && blocks.allSatisfy(\.isSound)
        case .step(let step):
            let targetFits = step.target.map { $0.unit.limits ~= $0.from && $0.unit.limits ~= $0.to } ?? true
            let cadenceFits = step.cadence.map { $0.clamped(to: WorkoutLimits.cadence) == $0 } ?? true
            return step.seconds ?? 1 > 0 && targetFits && cadenceFits
        }
    }
}

extension Target.Unit {
    var limits: ClosedRange<Double> {
        switch self {
        case .ftp: WorkoutLimits.shareOfFTP
        case .watts: WorkoutLimits.watts
        case .grade: WorkoutLimits.gradePercent
        }
    }
}
