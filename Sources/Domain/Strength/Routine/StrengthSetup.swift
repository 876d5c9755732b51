import Quantities

/// A new plan, made from what a person says that they have and can do.
public struct StrengthSetup: Sendable {
    public static let levelAskedAbout = Level.intermediate

    public let plan: StrengthPlan
    /// Where a ladder starts lower than the person is able to, for want of a bar.
    public let lowered: [LadderStep]

    /// Refuses a routine that has no days.
    ///
    /// - Parameters:
    ///   - ableSteps: The hardest step whose middle level the person can do. Any other ladder starts at its foot.
    ///   - earlier: The plan that it replaces. A step that is the same as there keeps its level.
    public init(routine: Routine, hasBar: Bool, ableSteps: [Ladder: Int], after earlier: StrengthPlan? = nil)
        throws(Problem)
    {
        guard !routine.days.isEmpty else { throw Problem("Pick at least one day, or a ready routine.") }

        var plan = StrengthPlan(routine: routine, hasBar: hasBar)
        plan.restSeconds = earlier?.restSeconds ?? plan.restSeconds
        var lowered: [LadderStep] = []
        for ladder in Ladder.allCases {
            guard let step = ableSteps[ladder] else { continue }

            let able = LadderStep(ladder, number: step)
            let withinReach = ladder.steps.prefix(able.number)
            let start = withinReach.last { !plan.lacksBar(for: $0) } ?? LadderStep(ladder, number: 1)
            if let present = earlier?.rung(ladder), present.step == start, present != .foot(of: ladder) {
                plan.move(to: present)
            } else {
                plan.move(to: Rung(start, Self.levelAskedAbout))
            }
            if start != able {
                lowered.append(start)
            }
        }
        self.plan = plan
        self.lowered = lowered
    }
}
