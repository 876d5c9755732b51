import Quantities

/// Today's strength list: the open workout, then what else has been begun, then the rest of what is planned.
public struct StrengthAgenda: Equatable, Sendable {
    /// A weekday, with what is planned for it.
    public struct TrainingDay: Equatable, Sendable {
        public let weekday: Weekday
        public let routine: Routine
    }

    /// What is known of the day that the list is for.
    public struct DaySoFar: Sendable {
        public let sets: [LoggedSet]
        /// What its workouts have asked for.
        let assignments: [Assignment]

        public init(sets: [LoggedSet], assignments: [Assignment]) {
            self.sets = sets
            self.assignments = assignments
        }
    }

    /// Nil on a rest day.
    public let routine: Routine?
    /// Empty on a rest day.
    public let items: [GoalProgress]
    /// Sets of a person's own exercises that nothing asked for.
    public let extras: [ExerciseSets]
    public let hasOpenWorkout: Bool
    /// Something outside the open workout is not complete.
    public let isWorkLeft: Bool
    /// The first after today. Nil if the week is empty.
    public let nextTrainingDay: TrainingDay?
    /// The exercises in which a set has beaten all of earlier days.
    public private(set) var newRecords: Set<ExerciseID> = []

    /// - Parameter day: Today, or past midnight the day of the workout that is still open.
    public init(plan: StrengthPlan, library: ExerciseLibrary, openWorkout: OpenWorkout?, day: Day, soFar: DaySoFar) {
        routine = plan.routine(dueOn: day)
        let open = (openWorkout?.assignments ?? []).filter { !$0.isWarmUp }
        let begun = open + soFar.assignments

        // Once a routine is under way, its workout says what is in it: an exercise may have been swapped since.
        let underWay = openWorkout?.routines ?? []
        var planned: [Assignment] = []
        if let routine, routine.lastDone != day, !underWay.contains(routine.id) {
            planned = plan.assignments(of: routine, library: library)
        }
        let worked = ExerciseSets.grouping(soFar.sets.filter(\.isWorkSet))
        let workedSteps = worked.compactMap(\.exercise.step).map { Assignment(plan.rung(of: $0, workedIn: soFar.sets)) }

        let listed = (begun + planned.filter { !Self.isLadder(of: $0, among: begun) } + workedSteps)
            .withEachExerciseOnce
        items = listed.map { $0.progress(in: soFar.sets) }
        extras = worked.filter { group in !listed.contains { $0.exercise.id == group.exercise.id } }
        hasOpenWorkout = openWorkout != nil
        isWorkLeft = items.dropFirst(open.count).contains { !$0.isComplete }
        nextTrainingDay = plan.nextDay(after: day).flatMap { next in
            plan.routine(dueOn: next).map { TrainingDay(weekday: next.weekday, routine: $0) }
        }
    }

    /// `sets` are those of its day.
    public mutating func noteRecords(in sets: [LoggedSet], summary: (ExerciseID) throws -> ExerciseSummary?) rethrows {
        for group in ExerciseSets.grouping(sets) {
            guard let summary = try summary(group.exercise.id) else { continue }
            let performances = group.sets.compactMap(Performance.init)
            if performances.contains(where: { summary.records(toBeatOn: $0.day).isBeaten(by: $0) }) {
                newRecords.insert(group.exercise.id)
            }
        }
    }

    private static func isLadder(of assignment: Assignment, among others: [Assignment]) -> Bool {
        guard let ladder = assignment.rung?.step.ladder else { return false }
        return others.contains { $0.rung?.step.ladder == ladder }
    }
}
