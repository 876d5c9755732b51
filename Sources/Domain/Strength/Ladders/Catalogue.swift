/// Every word about the exercises, in one language.
public struct Catalogue: Sendable {
    let ladders: [Ladder: (name: String, steps: [(name: String, instructions: String)])]
    let levels: [Level: String]
    let neckCaution: String
    let fallCaution: String
    let eachSide: String

    public func name(_ ladder: Ladder) -> String { ladders[ladder]?.name ?? ladder.rawValue }
    public func name(_ level: Level) -> String { levels[level] ?? "" }
    public func name(_ exercise: Exercise) -> String {
        ladders[exercise.ladder]?.steps[exercise.step - 1].name ?? exercise.id
    }
    public func instructions(_ exercise: Exercise) -> String {
        ladders[exercise.ladder]?.steps[exercise.step - 1].instructions ?? ""
    }

    public func caution(_ exercise: Exercise) -> String? {
        exercise.loadsNeck ? neckCaution : exercise.risksFall ? fallCaution : nil
    }

    /// "2 × 10 each side", or "30 s".
    public func target(_ rung: Rung) -> String {
        let (sets, amount) = rung.target
        return rung.exercise.isHold
            ? "\(amount)\u{A0}s" : "\(sets)\u{A0}×\u{A0}\(amount)\(rung.exercise.isPerSide ? " " + eachSide : "")"
    }
}
