import Quantities

/// The workout under way.
public struct OpenWorkout: Equatable, Sendable {
    /// An exercise's place in a workout, as a person has arranged it.
    public struct Placing: Sendable {
        let exercise: Exercise
        let isPairedWithNext: Bool
        let isWarmUp: Bool

        public init(_ exercise: Exercise, isPairedWithNext: Bool = false, isWarmUp: Bool = false) {
            self.exercise = exercise
            self.isPairedWithNext = isPairedWithNext
            self.isWarmUp = isWarmUp
        }
    }

    public static let mostExercises = 100

    /// A workout that nobody finishes lapses after this long.
    public static let secondsOpen = 8 * secondsPerHour

    /// The day that its sets belong to, also past midnight.
    public let day: Day
    /// Unix time.
    public let startedAt: Int
    /// As they stood when they joined, so that moving up never changes a workout in the middle.
    public private(set) var assignments: [Assignment] = []
    /// Those that it was started from.
    public private(set) var routines: [RoutineID] = []

    public init(day: Day, startedAt: Int, assignments: [Assignment], routines: [RoutineID] = []) {
        self.day = day
        self.startedAt = startedAt
        add(assignments, of: routines)
    }

    /// Those that it lacks go at its end. A ladder that it has stays on the rung that it began on.
    public mutating func add(_ more: [Assignment], of moreRoutines: [RoutineID]) {
        let ladders = assignments.compactMap(\.rung?.step.ladder)
        let lacking = more.filter { new in !ladders.contains { $0 == new.rung?.step.ladder } }
        assignments = Array((assignments + lacking).withEachExerciseOnce.prefix(Self.mostExercises))
        routines += moreRoutines.filter { !routines.contains($0) }
    }

    /// An exercise that stays keeps its goal, and one that is new gets the plan's.
    public mutating func arrange(_ placings: [Placing], plan: StrengthPlan) {
        let arranged = placings.prefix(Self.mostExercises).map { placing in
            var assignment = assignment(for: placing, plan: plan)
            assignment.isPairedWithNext = placing.isPairedWithNext
            return assignment
        }
        assignments = arranged.withEachExerciseOnce
    }

    /// `sets` are those of its day.
    public func hasBegun(with sets: [LoggedSet]) -> Bool {
        assignments.contains { $0.isBegun(in: sets) }
    }

    /// What its day has asked for in all: that of earlier workouts as far as it was begun, and then its own.
    public func assignmentsOfDay(after earlier: [Assignment], sets: [LoggedSet]) -> [Assignment] {
        let own = assignments.filter { !$0.isWarmUp }
        let kept = earlier.filter { old in
            old.isBegun(in: sets) && !own.contains { $0.exercise.id == old.exercise.id }
        }
        return kept + own
    }

    /// The time is Unix time.
    public func isOpen(at time: Int) -> Bool {
        time - startedAt < Self.secondsOpen
    }

    private func assignment(for placing: Placing, plan: StrengthPlan) -> Assignment {
        let present = assignments.first { $0.exercise.id == placing.exercise.id && $0.isWarmUp == placing.isWarmUp }
        if let present {
            return present
        }
        if placing.isWarmUp, let step = placing.exercise.step {
            return Assignment(warmingUpOn: step)
        }
        return plan.assignment(for: placing.exercise)
    }
}
