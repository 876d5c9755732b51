import Physiology
import Quantities

/// A workout with its repeats unrolled. A place in it is a step's index, so identical steps are never confused.
public struct Timeline: Sendable {
    public struct Entry: Sendable {
        public let start: Double
        public let step: Step
    }

    public let entries: [Entry]
    public let cues: [Cue]
    /// Open-ended steps count as nothing.
    public let seconds: Double
    private let ftpOverride: Watts?

    public init(_ workout: Workout?) {
        var entries: [Entry] = []
        var start = 0.0
        func unroll(_ blocks: [Block]) {
            for block in blocks {
                switch block {
                case .step(let step):
                    entries.append(Entry(start: start, step: step))
                    start = (start + (step.seconds ?? 0)).rounded(places: 3)
                case .repeating(let times, let blocks):
                    for _ in 0..<max(0, times) { unroll(blocks) }
                }
            }
        }
        unroll(workout?.blocks ?? [])
        self.entries = entries
        seconds = start
        cues = workout?.cues ?? []
        ftpOverride = workout?.ftpOverride
    }

    /// The power that `step` asks for at `progress` (0 to 1) of its length; nil if it asks for none.
    public func power(of step: Step, at progress: Double, ftp: Watts, scale: Double = 1) -> Watts? {
        guard let target = step.target else { return nil }
        switch target.unit {
        case .ftp: return (ftpOverride ?? ftp) * (target.value(at: progress) * scale)
        case .watts: return Watts(rounding: target.value(at: progress) * scale)
        case .grade: return nil
        }
    }

    /// The stress of holding every power target exactly.
    public func stress(ftp: Watts) -> Double? {
        let watts = entries.flatMap { entry in
            let seconds = entry.step.seconds ?? 0
            return stride(from: entry.start.rounded(.up), to: entry.start + seconds, by: 1).map {
                power(of: entry.step, at: ($0 - entry.start) / seconds, ftp: ftp)?.value
            }
        }
        return PowerSeries(watts).stress(ftp: ftp)
    }
}

extension Step.Kind {
    public var title: String {
        switch self {
        case .warmUp: "Warm-up"
        case .coolDown: "Cool-down"
        case .freeRide: "Free ride"
        case .maxEffort: "Max effort"
        case .steady: "Steady"
        case .ramp: "Ramp"
        case .work: "Interval"
        case .rest: "Recovery"
        }
    }
}
