import Quantities

/// How far an open workout has come, and what to advise.
public struct WorkoutProgress: Equatable, Sendable {
    /// One exercise of the workout.
    public struct Item: Equatable, Sendable {
        public let progress: RungProgress
        /// About the rung that the person is on now.
        public let advice: Advice?
        /// The rung that is advised needs a bar, and the person has none.
        public let lacksBar: Bool
        /// A set was better than all of earlier days. The first time sets none.
        public let isRecord: Bool
    }

    public let items: [Item]

    /// `sets` are those of one day, and `earlier` those of its exercises before that.
    public init(of workout: OpenWorkout, plan: StrengthPlan, sets: [LoggedSet], earlier: [LoggedSet] = []) {
        items = workout.rungs.map { rung in
            let ladder = rung.step.ladder
            // What came before the last move was done for another target.
            let movedOn = plan.advisedMoves[ladder]?.day
            let onThisRung = earlier.filter { set in movedOn.map { set.day > $0 } ?? true }
            let advice = Advice(on: plan.rung(ladder), sets: sets, earlier: onThisRung)
            return Item(
                progress: rung.progress(in: sets),
                advice: advice,
                lacksBar: advice?.rung.map { plan.lacksBar(for: $0.step) } ?? false,
                isRecord: Self.isRecord(of: rung.step, in: sets, after: earlier)
            )
        }
    }

    /// Where to go on: the first item that is not complete, or the first of all.
    public var currentIndex: Int {
        items.firstIndex { !$0.progress.isComplete } ?? 0
    }

    private static func isRecord(of step: LadderStep, in sets: [LoggedSet], after earlier: [LoggedSet]) -> Bool {
        func best(of sets: [LoggedSet]) -> Int? {
            sets.filter { $0.isWorkSet(of: step) }.map(\.amount).max()
        }
        guard let new = best(of: sets), let old = best(of: earlier) else { return false }
        return new > old
    }
}
