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

    /// "2 × 10 each side", or "30 s". No line breaks inside the figures.
    public func target(_ rung: Rung) -> String {
        let target = rung.target
        let amount = rung.step.isHold ? "\(target.amount)\u{A0}s" : "\(target.amount)"
        let isOneHold = rung.step.isHold && target.sets == 1
        let figures = isOneHold ? amount : "\(target.sets)\u{A0}×\u{A0}\(amount)"
        return rung.step.isPerSide ? "\(figures) \(eachSide)" : figures
    }

    /// "1 of 2", "✓ 2 of 2", "3 short", or of a hold "4 of 30 s".
    public func text(of progress: RungProgress) -> String {
        let target = progress.rung.target
        switch progress.outcome {
        case .underWay:
            return "\(progress.setsDone) of \(target.sets)"
        case .met:
            return "✓ \(target.sets) of \(target.sets)"
        case .short(let seconds) where progress.rung.step.isHold:
            return "\(target.amount - seconds) of \(target.amount)\u{A0}s"
        case .short(let reps):
            return "\(reps) short"
        }
    }

    private func words(for step: LadderStep) -> StepWords? {
        ladders[step.ladder]?.steps[step.number - 1]
    }
}
