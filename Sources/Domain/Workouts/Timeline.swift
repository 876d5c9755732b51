import Physiology
import Quantities

/// A workout with its repeats unrolled. A place in it is a step's index, so identical steps are never confused.
public struct Timeline: Sendable {
    /// A step at its place in the ride.
    public struct Entry: Sendable {
        /// Seconds from the start of the workout.
        public let start: Double
        public let step: Step
    }

    public let entries: [Entry]
    public let cues: [Cue]
    /// Open-ended steps count as nothing, and those with a goal as its nominal length.
    public let seconds: Double
    /// Whether any step ends on distance or calories.
    public let hasGoals: Bool
    let sport: Sport
    private let ftpOverride: Watts?
    private let authorFTP: Watts?

    /// A ride with no workout has an empty timeline.
    public init(_ workout: Workout?, doneAs sport: Sport? = nil) {
        self.sport = sport ?? workout?.sport ?? .cycling
        var entries: [Entry] = []
        var elapsed = 0.0
        for step in workout?.blocks.steps ?? [] {
            entries.append(Entry(start: elapsed, step: step))
            elapsed = (elapsed + (step.nominalSeconds ?? 0)).roundedToMillisecond
        }
        self.entries = entries
        seconds = elapsed
        hasGoals = entries.contains { $0.step.goal != nil }
        cues = workout?.cues ?? []
        ftpOverride = workout?.ftpOverride
        authorFTP = workout?.authorFTP
    }

    /// The power that `step` asks for at `progress` (0 to 1) of its length; nil if it asks for none.
    /// `scale` is the rider's own change of intensity: 1.05 is 5% harder.
    public func power(of step: Step, at progress: Double, ftp: Watts, scale: Double = 1) -> Watts? {
        guard let target = step.target else { return step.isTimedRest ? Watts(0) : nil }
        let value = target.value(at: progress) * scale
        switch target.unit {
        case .ftp:
            return (ftpOverride ?? ftp) * value
        case .watts:
            guard let authorFTP else { return Watts(rounding: value) }
            return Watts(rounding: value * (ftp / authorFTP))
        case .pace:
            return Watts(rounding: ErgPace(seconds: target.value(at: progress)).watts * scale)
        case .grade, .bpm, .thresholdHeartRate, .maximumHeartRate:
            return nil
        }
    }

    /// For pictures and forecasts: the same, and for a target of heart rate the power that it usually takes.
    public func likelyPower(of step: Step, at progress: Double, ftp: Watts, scale: Double = 1) -> Watts? {
        guard let bpm = step.target?.heartRate(at: progress, for: .assumed) else {
            return power(of: step, at: progress, ftp: ftp, scale: scale)
        }
        return ftp * ReferenceHeartRates.assumed.likelyShareOfFTP(at: bpm)
    }

    /// The same target as a pace. One that was not written as a pace is given to the whole second.
    public func pace(of step: Step, at progress: Double, ftp: Watts, scale: Double = 1) -> ErgPace? {
        if let target = step.target, target.unit == .pace, scale == 1, !target.isRamp {
            return ErgPace(seconds: target.from)
        }
        let watts = power(of: step, at: progress, ftp: ftp, scale: scale)
        let exact = watts.flatMap { ErgPace(watts: Double($0.value)) }
        return exact.map { ErgPace(seconds: $0.seconds.rounded()) }
    }

    /// What holding every target exactly would record.
    public func series(ftp: Watts) -> PowerSeries {
        var watts: [Int?] = []
        for entry in entries {
            let length = entry.step.seconds ?? 0
            let atStart = likelyPower(of: entry.step, at: 0, ftp: ftp)
            let isSteady = atStart == likelyPower(of: entry.step, at: 1, ftp: ftp)
            for second in stride(from: entry.start.rounded(.up), to: entry.start + length, by: 1) {
                let progress = (second - entry.start) / length
                let power = isSteady ? atStart : likelyPower(of: entry.step, at: progress, ftp: ftp)
                watts.append(power?.value)
            }
        }
        return PowerSeries(watts)
    }
}
