import Quantities

/// One exercise of a workout, with what is asked of it.
public struct Assignment: Equatable, Sendable {
    public let exercise: Exercise
    public let goal: Goal
    /// Nil unless the goal is a level of a ladder that the person is climbing.
    public let level: Level?
    /// Nil for the person's usual rest.
    public var restSeconds: Int?
    /// The two take turns, and the rest follows the second.
    public var isPairedWithNext = false
    /// It is in the workout only to warm up on.
    public var isWarmUp = false

    public init(_ exercise: Exercise, goal: Goal) {
        self.exercise = exercise
        self.goal = goal
        level = nil
    }

    public init(_ rung: Rung) {
        exercise = rung.step.exercise
        goal = rung.goal
        level = rung.level
    }

    /// One easy set.
    public init(warmingUpOn step: LadderStep) {
        self.init(step.exercise, goal: Rung(step).goal)
        isWarmUp = true
    }

    public var rung: Rung? {
        guard let step = exercise.step, let level else { return nil }
        return Rung(step, level)
    }

    /// `sets` are those of one workout.
    public func progress(in sets: [LoggedSet]) -> GoalProgress {
        GoalProgress(self, sets: sets)
    }

    /// All of a day's sets of an exercise are judged together, so a ladder keeps the level that it began the day on.
    public func keepingLevel(of earlierToday: [Assignment]) -> Assignment {
        guard level != nil, var kept = earlierToday.first(where: { $0.rung?.step == exercise.step }) else {
            return self
        }
        kept.restSeconds = restSeconds
        kept.isPairedWithNext = isPairedWithNext
        return kept
    }

    /// Warm-ups count.
    public func isBegun(in sets: [LoggedSet]) -> Bool {
        sets.contains { $0.exercise.id == exercise.id }
    }
}

extension [Assignment] {
    /// Sets are counted by exercise, so each can stand only once. The first stays.
    var withEachExerciseOnce: [Assignment] {
        var seen: Set<ExerciseID> = []
        return filter { seen.insert($0.exercise.id).inserted }
    }
}
