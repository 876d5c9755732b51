import Quantities
import Workouts

/// The rider's place in a timeline.
public struct Position: Equatable, Sendable {
    /// A step with less than this left is over; what remains is an error of rounding.
    private static let negligibleSeconds = 0.0005
    private static let secondsAddedAtOnce = 60.0
    /// A monitor that ends its interval any sooner is counting another workout.
    private static let leastShareEndedByMonitor = 0.9

    /// One past the last step once the workout is over.
    public private(set) var index = 0
    /// Seconds into the step as written. In a lengthened step it runs slower, so a ramp never jumps. In a step with a
    /// goal it runs with the distance or the calories, over the goal's nominal seconds.
    public private(set) var offset = 0.0
    /// Real seconds left; nil in a step that does not end on time.
    public private(set) var remaining: Double?
    /// Seconds added to steps that are still to come, by their index.
    private(set) var extras: [Int: Double] = [:]

    init(in timeline: Timeline) {
        enter(0, in: timeline)
    }

    init(index: Int, offset: Double, remaining: Double?, extras: [Int: Double]) {
        self.index = index
        self.offset = offset
        self.remaining = remaining
        self.extras = extras
    }

    /// The present step; nil once the workout is over.
    public func entry(in timeline: Timeline) -> Timeline.Entry? {
        timeline.entries[safe: index]
    }

    /// How much of the present step is done, from 0 to 1. An open-ended step stays at 0.
    public func progress(in timeline: Timeline) -> Double {
        guard let writtenSeconds = entry(in: timeline)?.step.nominalSeconds else { return 0 }
        return offset / writtenSeconds
    }

    /// What is left of the present step's goal.
    public func goalLeft(in timeline: Timeline) -> Goal? {
        guard let goal = entry(in: timeline)?.step.goal else { return nil }
        return Goal(max(0, goal.amount - offset / goal.nominalSecondsPerUnit).rounded(places: 3), goal.unit)
    }

    /// With what the rider has added to it; nil for an open-ended step.
    public func seconds(ofLaterStep index: Int, in timeline: Timeline) -> Double? {
        guard let writtenSeconds = timeline.entries[safe: index]?.step.seconds else { return nil }
        return writtenSeconds + extras[index, default: 0]
    }

    /// To the end of the workout; nil once it is over.
    public func secondsLeft(in timeline: Timeline) -> Double? {
        guard let entry = entry(in: timeline) else { return nil }
        let leftOfStep = remaining ?? 0
        let writtenSeconds = entry.step.nominalSeconds ?? 0
        let addedToLaterSteps = extras.values.reduce(0, +)
        return leftOfStep + timeline.seconds - entry.start - writtenSeconds + addedToLaterSteps
    }

    /// What is left of the second carries into the next step, so fractional steps never drift.
    mutating func advanceOneSecond(in timeline: Timeline) {
        var unspent = 1.0
        while let step = entry(in: timeline)?.step {
            guard let leftOfStep = remaining, let writtenSeconds = step.seconds else {
                offset += step.goal == nil ? unspent : 0
                return
            }
            if unspent < leftOfStep - Self.negligibleSeconds {
                offset += (writtenSeconds - offset) * unspent / leftOfStep
                remaining = leftOfStep - unspent
                return
            }
            unspent = max(0, unspent - leftOfStep)
            enter(index + 1, in: timeline)
        }
    }

    /// A monitor that counts the same interval began a moment sooner, and the athlete stops when it says so.
    mutating func advance(by amount: Double, toward goal: Goal, hasMonitorEnded: Bool, in timeline: Timeline) {
        offset += amount * goal.nominalSecondsPerUnit
        let beyond = offset - goal.nominalSeconds
        let isNearlyThere = progress(in: timeline) >= Self.leastShareEndedByMonitor
        guard beyond >= -Self.negligibleSeconds || (hasMonitorEnded && isNearlyThere) else { return }

        enter(index + 1, in: timeline)
        if entry(in: timeline)?.step.goal?.unit == goal.unit {
            offset = max(0, beyond)
        }
    }

    mutating func enter(_ step: Int, in timeline: Timeline) {
        index = step.clamped(to: 0...timeline.entries.count)
        offset = 0
        remaining = seconds(ofLaterStep: index, in: timeline)
        extras[index] = nil
    }

    /// Does nothing to a step that is past or open-ended.
    mutating func addMinute(to step: Int, in timeline: Timeline) {
        guard step >= index, timeline.entries[safe: step]?.step.seconds != nil else { return }
        if step == index {
            remaining? += Self.secondsAddedAtOnce
        } else {
            extras[step, default: 0] += Self.secondsAddedAtOnce
        }
    }
}
