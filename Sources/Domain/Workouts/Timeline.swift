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
    private let authorFTP: Watts?

    public init(_ workout: Workout?) {
        var start = 0.0
        entries = (workout?.blocks.steps ?? []).map { step in
            defer { start = (start + (step.seconds ?? 0)).rounded(places: 3) }
            return Entry(start: start, step: step)
        }
        seconds = start
        cues = workout?.cues ?? []
        (ftpOverride, authorFTP) = (workout?.ftpOverride, workout?.authorFTP)
    }

    /// The power that `step` asks for at `progress` (0 to 1) of its length; nil if it asks for none.
    public func power(of step: Step, at progress: Double, ftp: Watts, scale: Double = 1) -> Watts? {
        guard let target = step.target else { return nil }
        switch target.unit {
        case .ftp: return (ftpOverride ?? ftp) * (target.value(at: progress) * scale)
        case .watts: return Watts(rounding: target.value(at: progress) * scale * (authorFTP.map { ftp / $0 } ?? 1))
        case .grade: return nil
        }
    }

    /// What holding every power target exactly would record.
    public func series(ftp: Watts) -> PowerSeries {
        let watts = entries.flatMap { entry in
            let seconds = entry.step.seconds ?? 0
            return stride(from: entry.start.rounded(.up), to: entry.start + seconds, by: 1).map {
                power(of: entry.step, at: ($0 - entry.start) / seconds, ftp: ftp)?.value
            }
        }
        return PowerSeries(watts)
    }

    /// What the workout is for: the hardest zone in which it spends enough time to matter.
    public func mainZone(ftp: Watts) -> Zone {
        let seconds = series(ftp: ftp).secondsInZones(ftp: ftp)
        let sprints = entries.filter { $0.step.kind == .maxEffort && $0.step.seconds ?? 0 <= 60 }.reduce(0) {
            $0 + ($1.step.seconds ?? 0)
        }
        let enough: [Zone: Int] = [
            .anaerobic: 90 - Int(rounding: sprints * 2), .vo2Max: 300, .threshold: 600, .tempo: 600, .endurance: 600,
        ]
        if entries.contains(where: { $0.step.kind == .maxEffort && $0.step.seconds ?? 0 >= 600 }) { return .threshold }
        return Zone.allCases.last { seconds[$0] ?? 0 >= enough[$0] ?? .max } ?? Zone.allCases.max {
            seconds[$0] ?? 0 < seconds[$1] ?? 0
        } ?? .recovery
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
