import Quantities

/// How far an open workout has come, and where the person may move up.
public struct WorkoutProgress: Equatable, Sendable {
    /// One exercise of the workout.
    public struct Item: Equatable, Sendable {
        public let progress: RungProgress
        /// Nil unless the sets meet the rung that the person is on.
        public let offer: Offer?
    }

    /// The rung to move up to.
    public struct Offer: Equatable, Sendable {
        public let rung: Rung
        /// It needs a bar, and the person has none.
        public let lacksBar: Bool
    }

    public let items: [Item]

    /// `sets` are those of one day.
    public init(of workout: OpenWorkout, plan: StrengthPlan, sets: [LoggedSet]) {
        items = workout.rungs.map { rung in
            let next = plan.offer(on: rung.exercise.ladder, after: sets)
            let offer = next.map { Offer(rung: $0, lacksBar: plan.lacksBar(for: $0.exercise)) }
            return Item(progress: rung.progress(in: sets), offer: offer)
        }
    }

    /// Where to go on: the first item that is not complete, or the first of all.
    public var currentIndex: Int {
        items.firstIndex { !$0.progress.isComplete } ?? 0
    }
}
