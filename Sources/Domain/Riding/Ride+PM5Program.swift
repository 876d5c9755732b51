import Quantities
import Sensors
import Workouts

extension Ride {
    /// The ride as a Concept2 monitor can count it. Nil if it cannot, as with a step that ends on a button.
    public var monitorProgram: PM5Program? {
        let steps = timeline.entries.map(\.step)
        guard !steps.isEmpty else { return .justRide }
        guard let intervals = intervals(of: steps), intervals.allSatisfy(\.work.isWithinLimits) else { return nil }

        if steps.count == 1, let only = intervals.first, only.isRankablePiece {
            return .piece(only.work)
        }
        if intervals.count <= PM5Program.mostIntervals {
            return .intervals(intervals)
        }
        let seconds = Int(rounding: timeline.seconds)
        let isAllTimed = steps.allSatisfy { $0.seconds != nil }
        return isAllTimed && seconds <= PM5Program.mostPieceSeconds ? .piece(.seconds(seconds)) : nil
    }

    /// Each step is a work interval. A timed rest goes with the one before it, and so does a step that is too short.
    private func intervals(of steps: [Step]) -> [PM5Program.Interval]? {
        var intervals: [PM5Program.Interval] = []
        for step in steps {
            guard let length = PM5Program.Length(of: step) else { return nil }
            let interval = PM5Program.Interval(length, target: monitorTarget(of: step))
            if let joined = intervals.last?.joined(by: interval, isRest: step.isTimedRest) {
                intervals[intervals.count - 1] = joined
            } else {
                intervals.append(interval)
            }
        }
        return intervals
    }

    /// A ramp gives its middle. Whether a BikeErg takes a pace for 500 m or for 1000 m is not known, so it gets watts.
    private func monitorTarget(of step: Step) -> PM5Program.Target? {
        guard let watts = power(of: step, at: 0.5), watts.value > 0 else { return nil }
        guard plan.sport.isStroked else { return .watts(watts) }
        return pace(of: step, at: 0.5).map(PM5Program.Target.pace)
    }
}

extension PM5Program.Length {
    fileprivate init?(of step: Step) {
        if let goal = step.goal {
            let amount = Int(rounding: goal.amount)
            self = goal.unit == .metres ? .metres(amount) : .kilocalories(amount)
        } else if let seconds = step.seconds {
            self = .seconds(Int(rounding: seconds))
        } else {
            return nil
        }
    }

    fileprivate var seconds: Int? {
        guard case .seconds(let seconds) = self else { return nil }
        return seconds
    }
}

extension PM5Program.Interval {
    /// The Logbook ranks a single piece, and no interval. A piece has no target.
    fileprivate var isRankablePiece: Bool {
        target == nil && (work.seconds ?? 0) <= PM5Program.mostPieceSeconds
    }

    /// Nil if the next stands by itself. Of two that are joined, the longer gives the target.
    fileprivate func joined(by next: Self, isRest: Bool) -> Self? {
        guard let added = next.work.seconds else { return nil }

        let isTooShort = (work.seconds ?? .max) < PM5Program.leastSeconds
        if isRest, !isTooShort, restSeconds + added <= PM5Program.mostRestSeconds {
            return Self(work, restSeconds: restSeconds + added, target: target)
        }
        guard let own = work.seconds, restSeconds == 0, isTooShort || added < PM5Program.leastSeconds else {
            return nil
        }
        return Self(.seconds(own + added), target: own >= added ? target : next.target)
    }
}
