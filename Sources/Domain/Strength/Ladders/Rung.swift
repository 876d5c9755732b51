/// A place on a ladder: a step, and one of its levels.
public struct Rung: Hashable, Sendable {
    public let step: LadderStep
    public let level: Level

    public init(_ step: LadderStep, _ level: Level = .beginner) {
        self.step = step
        self.level = level
    }

    public static func foot(of ladder: Ladder) -> Rung { Rung(LadderStep(ladder, number: 1)) }

    /// The squat's first step is a shoulderstand, which is no place for a novice's neck.
    public static func novice(on ladder: Ladder) -> Rung {
        ladder == .squat ? Rung(LadderStep(.squat, number: 2)) : .foot(of: ladder)
    }

    /// Added weight meets it too, and help does not.
    public var goal: Goal {
        let target = step.target(at: level)
        return Goal(sets: target.sets, amounts: target.amount...target.amount, kilograms: 0)
    }

    /// The next level, or after the last the next step. Nil at the top.
    public var next: Rung? {
        if let nextLevel = Level(rawValue: level.rawValue + 1) {
            return Rung(step, nextLevel)
        }
        guard step.number < step.ladder.stepNumbers.upperBound else { return nil }
        return Rung(LadderStep(step.ladder, number: step.number + 1))
    }

    /// The top level of the step below. Nil where a novice starts.
    public var stepBelow: Rung? {
        guard step.number > Self.novice(on: step.ladder).step.number else { return nil }
        return Rung(LadderStep(step.ladder, number: step.number - 1), .progression)
    }

    /// Of two on one ladder.
    func isBelow(_ other: Rung) -> Bool {
        (step.number, level) < (other.step.number, other.level)
    }

    /// In one workout, enough work sets each reached the target.
    public func isMet(by sets: [LoggedSet]) -> Bool {
        progress(in: sets).outcome == .met
    }

    /// How far one workout's sets go toward it.
    public func progress(in sets: [LoggedSet]) -> GoalProgress {
        Assignment(self).progress(in: sets)
    }
}
