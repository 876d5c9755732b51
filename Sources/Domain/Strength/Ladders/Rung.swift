/// A place on a ladder: a step, and one of its levels.
public struct Rung: Hashable, Sendable {
    public let exercise: Exercise
    public let level: Level

    public init(_ exercise: Exercise, _ level: Level = .beginner) {
        self.exercise = exercise
        self.level = level
    }

    public static func foot(of ladder: Ladder) -> Rung { Rung(Exercise(ladder, step: 1)) }

    public var target: Exercise.Target { exercise.target(at: level) }

    /// The next level, or after the last the next step. Nil at the top.
    public var next: Rung? {
        if let nextLevel = Level(rawValue: level.rawValue + 1) {
            return Rung(exercise, nextLevel)
        }
        guard exercise.step < Exercise.steps.upperBound else { return nil }
        return Rung(Exercise(exercise.ladder, step: exercise.step + 1))
    }

    /// The top level of the step below. Nil on the first step.
    public var stepBelow: Rung? {
        guard exercise.step > Exercise.steps.lowerBound else { return nil }
        return Rung(Exercise(exercise.ladder, step: exercise.step - 1), .progression)
    }

    /// Of two on one ladder.
    func isBelow(_ other: Rung) -> Bool {
        (exercise.step, level) < (other.exercise.step, other.level)
    }

    /// In one workout, enough work sets each reached the target.
    public func isMet(by sets: [LoggedSet]) -> Bool {
        progress(in: sets).outcome == .met
    }

    /// How far one workout's sets go toward it.
    public func progress(in sets: [LoggedSet]) -> RungProgress {
        RungProgress(self, sets: sets)
    }
}
