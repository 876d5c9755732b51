/// Every word about the exercises, in one language.
public struct Catalogue: Sendable {
    struct LadderWords {
        let name: String
        /// The easiest first.
        let steps: [StepWords]
    }

    struct StepWords {
        let name: String
        let instructions: String
    }

    let ladders: [Ladder: LadderWords]
    let levels: [Level: String]
    let cautions: [Risk: String]
    let faults: [Ladder: [String]]
    let eachSide: String

    public func name(_ ladder: Ladder) -> String { ladders[ladder]?.name ?? ladder.rawValue }

    public func name(_ level: Level) -> String { levels[level] ?? "" }

    public func name(_ step: LadderStep) -> String { words(for: step)?.name ?? step.id }

    public func name(_ exercise: Exercise) -> String { exercise.step.map(name) ?? exercise.ownName }

    public func instructions(_ step: LadderStep) -> String { words(for: step)?.instructions ?? "" }

    public func usualFault(_ step: LadderStep) -> String { faults[step.ladder]?[step.number - 1] ?? "" }

    /// Nil for an exercise that needs no warning.
    public func caution(_ step: LadderStep) -> String? {
        let sentences = step.risks.compactMap { cautions[$0] }
        return sentences.isEmpty ? nil : sentences.joined(separator: " ")
    }

    public func target(_ rung: Rung) -> String { target(Assignment(rung)) }

    /// "2 × 10 each side", "3 × 8–12" or "30 s", without any weight. No line breaks inside the figures.
    public func target(_ assignment: Assignment) -> String {
        let goal = assignment.goal
        let exercise = assignment.exercise
        let least = goal.amounts.lowerBound
        let range = goal.amounts.count == 1 ? "\(least)" : "\(least)–\(goal.amounts.upperBound)"
        let amount = exercise.isTimed ? "\(range)\u{A0}s" : range
        let isOneHold = exercise.isTimed && goal.sets == 1
        let figures = isOneHold ? amount : "\(goal.sets)\u{A0}×\u{A0}\(amount)"
        return exercise.isPerSide ? "\(figures) \(eachSide)" : figures
    }

    /// "1 of 2", "✓ 2 of 2", "3 short", or of a hold "4 of 30 s".
    public func text(of progress: GoalProgress) -> String {
        let goal = progress.assignment.goal
        let exercise = progress.assignment.exercise
        switch progress.outcome {
        case .underWay:
            return "\(progress.setsDone) of \(goal.sets)"
        case .met:
            return "✓ \(goal.sets) of \(goal.sets)"
        case .lighter:
            return goal.kilograms == 0 ? "With help" : "Lighter"
        case .short(let seconds) where exercise.isTimed:
            let isOneHold = goal.sets == 1 && !exercise.isPerSide
            let wanted = goal.amounts.lowerBound
            return isOneHold ? "\(wanted - seconds) of \(wanted)\u{A0}s" : "\(seconds)\u{A0}s short"
        case .short(let reps):
            return "\(reps) short"
        }
    }

    private func words(for step: LadderStep) -> StepWords? {
        ladders[step.ladder]?.steps[step.number - 1]
    }
}
