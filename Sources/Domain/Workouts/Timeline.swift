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
    /// Open-ended steps count as nothing.
    public let seconds: Double
    private let ftpOverride: Watts?
    private let authorFTP: Watts?

    /// A ride with no workout has an empty timeline.
    public init(_ workout: Workout?) {
        var entries: [Entry] = []
        var elapsed = 0.0
        for step in workout?.blocks.steps ?? [] {
            entries.append(Entry(start: elapsed, step: step))
            elapsed = (elapsed + (step.seconds ?? 0)).roundedToMillisecond
        }
        self.entries = entries
        seconds = elapsed
        cues = workout?.cues ?? []
        ftpOverride = workout?.ftpOverride
        authorFTP = workout?.authorFTP
    }

    /// The power that `step` asks for at `progress` (0 to 1) of its length; nil if it asks for none.
    /// `scale` is the rider's own change of intensity: 1.05 is 5% harder.
    public func power(of step: Step, at progress: Double, ftp: Watts, scale: Double = 1) -> Watts? {
        guard let target = step.target else { return nil }
        let value = target.value(at: progress) * scale
        switch target.unit {
        case .ftp:
            return (ftpOverride ?? ftp) * value
        case .watts:
            guard let authorFTP else { return Watts(rounding: value) }
            return Watts(rounding: value * (ftp / authorFTP))
        case .grade:
            return nil
        }
    }

    /// What holding every power target exactly would record.
    public func series(ftp: Watts) -> PowerSeries {
        var watts: [Int?] = []
        for entry in entries {
            let length = entry.step.seconds ?? 0
            for second in stride(from: entry.start.rounded(.up), to: entry.start + length, by: 1) {
                let progress = (second - entry.start) / length
                watts.append(power(of: entry.step, at: progress, ftp: ftp)?.value)
            }
        }
        return PowerSeries(watts)
    }
}
