/// A place on a ladder: a step, and one of its levels.
public struct Rung: Hashable, Sendable {
    public let exercise: Exercise
    public let level: Level

    public init(_ exercise: Exercise, _ level: Level = .beginner) {
        self.exercise = exercise
        self.level = level
    }

    public var target: Exercise.Target { exercise.target(at: level) }

    /// The next level, or after the last the next step. Nil at the top.
    public var next: Rung? {
        if let nextLevel = Level(rawValue: level.rawValue + 1) {
            return Rung(exercise, nextLevel)
        }
        guard exercise.step < Exercise.steps.upperBound else { return nil }
        return Rung(Exercise(exercise.ladder, step: exercise.step + 1))
    }

    /// Work sets of this exercise, where a one-sided set counts once both sides are done.
    public func setsDone(in sets: [LoggedSet], reaching amount: Int = 1) -> Int {
        let workSets = sets.filter { $0.isWorkSet(of: exercise) && $0.amount >= amount }
        guard exercise.isPerSide else { return workSets.count }

        // A set that names no side was done on both.
        let onTheRight = workSets.count { $0.side != .left }
        let onTheLeft = workSets.count { $0.side != .right }
        return min(onTheRight, onTheLeft)
    }

    /// Enough work sets were done, however short they fell.
    public func isComplete(in sets: [LoggedSet]) -> Bool {
        progress(in: sets).isComplete
    }

    /// In one workout, enough work sets each reached the target.
    public func isMet(by sets: [LoggedSet]) -> Bool {
        setsDone(in: sets, reaching: target.amount) >= target.sets
    }

    /// How far one workout's sets go toward it.
    public func progress(in sets: [LoggedSet]) -> RungProgress {
        RungProgress(rung: self, setsDone: setsDone(in: sets))
    }
}

/// How far one workout has come with a rung.
public struct RungProgress: Equatable, Sendable {
    public let rung: Rung
    public let setsDone: Int

    /// Enough work sets were done, however short they fell.
    public var isComplete: Bool { setsDone >= rung.target.sets }
}
