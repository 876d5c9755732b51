import Quantities
import Workouts

/// The rider's place in a timeline.
public struct Position: Equatable, Codable, Sendable {
    /// One past the last step once the workout is over.
    public private(set) var index = 0
    /// Seconds into the step as written. In a lengthened step it runs slower, so a ramp never jumps.
    public private(set) var offset = 0.0
    /// Real seconds left; nil in an open-ended step.
    public private(set) var remaining: Double?
    /// Seconds added to steps that are still to come.
    private var extras: [Int: Double] = [:]

    init(in timeline: Timeline) { enter(0, in: timeline) }

    public func entry(in timeline: Timeline) -> Timeline.Entry? { timeline.entries[safe: index] }

    public func progress(in timeline: Timeline) -> Double { entry(in: timeline)?.step.seconds.map { offset / $0 } ?? 0 }

    public func seconds(ofLaterStep index: Int, in timeline: Timeline) -> Double? {
        timeline.entries[safe: index]?.step.seconds.map { $0 + extras[index, default: 0] }
    }

    /// Nil once the workout is over.
    public func secondsLeft(in timeline: Timeline) -> Double? {
        entry(in: timeline).map { entry in
            (remaining ?? 0) + timeline.seconds - entry.start - (entry.step.seconds ?? 0) + extras.values.reduce(0, +)
        }
    }

    /// What is left of the second carries into the next step, so fractional steps never drift.
    mutating func advanceOneSecond(in timeline: Timeline) {
        var time = 1.0
        while let step = entry(in: timeline)?.step {
            guard let left = remaining, let written = step.seconds else { return offset += time }
            if time < left - 0.0005 {
                offset += (written - offset) * time / left
                return remaining = left - time
            }
            time = max(0, time - left)
            enter(index + 1, in: timeline)
        }
    }

    mutating func enter(_ index: Int, in timeline: Timeline) {
        self.index = index.clamped(to: 0...timeline.entries.count)
        (offset, remaining) = (0, seconds(ofLaterStep: self.index, in: timeline))
        extras[self.index] = nil
    }

    mutating func addMinute(to step: Int, in timeline: Timeline) {
        guard step >= index, timeline.entries[safe: step]?.step.seconds != nil else { return }
        if step == index { remaining = remaining.map { $0 + 60 } } else { extras[step, default: 0] += 60 }
    }
}
