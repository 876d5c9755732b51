import Quantities

/// How far an open workout has come, and what to advise.
public struct WorkoutProgress: Equatable, Sendable {
    /// One exercise of the workout.
    public struct Item: Equatable, Sendable {
        public let progress: GoalProgress
        /// About the rung that the person is on now.
        public let advice: Advice?
        /// The rung that is advised needs a bar, and the person has none.
        public let lacksBar: Bool
    }

    /// So many of an exercise's latest days are enough for any advice, even if some had only warm-ups.
    public static let daysLookedBack = 2 * Advice.workoutsInStall

    public let items: [Item]

    /// `sets` are those of one day, and `earlier` the latest of its exercises before that.
    public init(of workout: OpenWorkout, plan: StrengthPlan, sets: [LoggedSet], earlier: [LoggedSet] = []) {
        items = workout.assignments.map { assignment in
            let advice = assignment.rung.flatMap { rung in
                Self.advice(on: rung.step.ladder, plan: plan, sets: sets, earlier: earlier)
            }
            return Item(
                progress: assignment.progress(in: sets),
                advice: advice,
                lacksBar: advice?.rung.map { plan.lacksBar(for: $0.step) } ?? false
            )
        }
    }

    private static func advice(on ladder: Ladder, plan: StrengthPlan, sets: [LoggedSet], earlier: [LoggedSet])
        -> Advice?
    {
        Advice(on: plan.rung(ladder), sets: sets, earlier: plan.setsSinceLastMove(on: ladder, among: earlier))
    }
}
