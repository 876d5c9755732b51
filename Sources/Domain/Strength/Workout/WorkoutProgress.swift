import Quantities

/// How far an open workout has come, and where the person may move up.
public struct WorkoutProgress: Equatable, Sendable {
    /// One exercise of the workout.
    public struct Item: Equatable, Sendable {
        public let progress: RungProgress
        /// Nil unless the sets meet the rung that the person is on.
        public let offer: Offer?
        /// A set was better than all of earlier days. The first time sets none.
        public let isRecord: Bool
    }

    /// The rung to move up to.
    public struct Offer: Equatable, Sendable {
        public let rung: Rung
        /// It needs a bar, and the person has none.
        public let lacksBar: Bool
    }

    public let items: [Item]

    /// `sets` are those of one day, and `earlier` those of its exercises before that.
    public init(of workout: OpenWorkout, plan: StrengthPlan, sets: [LoggedSet], earlier: [LoggedSet] = []) {
        items = workout.rungs.map { rung in
            let next = plan.offer(on: rung.exercise.ladder, after: sets)
            let offer = next.map { Offer(rung: $0, lacksBar: plan.lacksBar(for: $0.exercise)) }
            let isRecord = Self.isRecord(of: rung.exercise, in: sets, after: earlier)
            return Item(progress: rung.progress(in: sets), offer: offer, isRecord: isRecord)
        }
    }

    /// Where to go on: the first item that is not complete, or the first of all.
    public var currentIndex: Int {
        items.firstIndex { !$0.progress.isComplete } ?? 0
    }

    private static func isRecord(of exercise: Exercise, in sets: [LoggedSet], after earlier: [LoggedSet]) -> Bool {
        func best(of sets: [LoggedSet]) -> Int? {
            sets.filter { $0.isWorkSet(of: exercise) }.map(\.amount).max()
        }
        guard let new = best(of: sets), let old = best(of: earlier) else { return false }
        return new > old
    }
}
