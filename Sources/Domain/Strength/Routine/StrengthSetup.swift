import Quantities

/// A new plan, made from what a person says that they have and can do.
public struct StrengthSetup: Sendable {
    public let plan: StrengthPlan
    /// Where a ladder starts lower than the person is able to, for want of a bar.
    public let lowered: [Exercise]

    /// Refuses a routine that has no days.
    ///
    /// - Parameter ableSteps: The hardest step that the person can do. A ladder that is left out starts at its first.
    public init(routine: Routine, hasBar: Bool, ableSteps: [Ladder: Int]) throws(Problem) {
        guard !routine.days.isEmpty else { throw Problem("Pick at least one day, or a ready routine.") }

        var plan = StrengthPlan(routine: routine, hasBar: hasBar)
        var lowered: [Exercise] = []
        for ladder in Ladder.allCases {
            let able = Exercise(ladder, step: ableSteps[ladder] ?? 1)
            let withinReach = ladder.exercises.prefix(able.step)
            let start = withinReach.last { !plan.lacksBar(for: $0) } ?? Exercise(ladder, step: 1)
            plan.move(to: Rung(start))
            if start != able {
                lowered.append(start)
            }
        }
        self.plan = plan
        self.lowered = lowered
    }
}
