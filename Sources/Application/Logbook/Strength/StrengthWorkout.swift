import Quantities
import Strength
import TrainingStore

/// Today's list, and the workout under way.
public struct StrengthWorkout: Sendable {
    public enum Start: Sendable {
        /// All that is on today's list.
        case today
        /// The same, unless that exercise of the list is in the workout under way.
        case todayAt(ExerciseID)
        case routine(RoutineID)
        case subjects([Routine.Subject])
    }

    /// Where a workout stands, by its day's sets.
    public struct Standing: Sendable {
        public let day: Day
        public let sets: [LoggedSet]
        public let effort: Int?
        public let usualRestSeconds: Int
        /// Both are nil once it has been finished.
        public let workout: OpenWorkout?
        public let progress: WorkoutProgress?
    }

    public struct Briefings: Sendable {
        /// One for every exercise that is in a workout or could join one.
        public let all: [ExerciseBriefing]
        /// The person's own exercises, and the steps that they have done.
        public let inUse: [Exercise]
    }

    /// Enough to reach past today, and past a day or two of warm-ups alone.
    private static let daysForLastTime = 4

    let logbook: Logbook

    /// Nil if none was started, or if by now it has lapsed.
    public func underWay(now: LocalTime) throws -> OpenWorkout? {
        try logbook.read { try $0.workoutUnderWay(at: now) }
    }

    /// Nil until there is a plan.
    public func agenda(now: LocalTime) throws -> StrengthAgenda? {
        guard let plan = logbook.person.settings.strength else { return nil }
        return try logbook.read { try $0.agenda(of: plan, at: now) }
    }

    /// `startedAt` names the workout, as in `arrange`.
    public func standing(on day: Day, startedAt: Int?) throws -> Standing {
        try logbook.read { tables in
            let sets = try tables.sets.sets(in: day...day)
            let plan = try tables.settings.read().strength ?? .empty
            let workout = try startedAt.flatMap(tables.openWorkouts.workout)
            let progress = try workout.map { workout in
                let earlier = try workout.assignments.filter { $0.level != nil }.flatMap { assignment in
                    try tables.sets.sets(of: assignment.exercise.id, onLatestDays: 0..<WorkoutProgress.daysLookedBack)
                }
                return WorkoutProgress(of: workout, plan: plan, sets: sets, earlier: earlier.filter { $0.day < day })
            }
            let effort = try tables.strengthDays.notes(on: day).effort
            return Standing(
                day: day,
                sets: sets,
                effort: effort,
                usualRestSeconds: plan.restSeconds,
                workout: workout,
                progress: progress
            )
        }
    }

    public func briefings(on day: Day) throws -> Briefings {
        try logbook.read { tables in
            let plan = try tables.settings.read().strength ?? .empty
            let listing = try tables.exerciseListing()
            let planned = try tables.plannedExercises(of: plan)
            let exercises = Set(listing.own + planned + LadderStep.all.map(\.exercise))
            let all = try exercises.map { exercise in
                try ExerciseBriefing(
                    exercise,
                    plan: plan,
                    on: day,
                    summary: listing.summaries[exercise.id],
                    recentSets: tables.sets.sets(of: exercise.id, onLatestDays: 0..<Self.daysForLastTime)
                )
            }
            return Briefings(all: all, inUse: listing.inUse)
        }
    }

    /// What is asked for joins a workout in which something has been logged, and replaces any other.
    /// Returns its first exercise if that is not the whole workout.
    @discardableResult
    public func start(_ start: Start, now: LocalTime) throws -> ExerciseID? {
        try logbook.write { tables in
            let open = try tables.workoutUnderWay(at: now)
            if case .todayAt(let id) = start, open?.assignments.contains(where: { $0.exercise.id == id }) == true {
                return id
            }
            let (assignments, routines) = try Self.contents(of: start, in: tables, now: now)
            var workout = OpenWorkout(day: now.day, startedAt: now.unixTime, assignments: [])
            if let open, try open.hasBegun(with: tables.sets.sets(in: open.day...open.day)) {
                workout = open
            }
            let setsOfDay = try tables.sets.sets(in: workout.day...workout.day)
            let begun = try tables.strengthDays.assignments(on: workout.day).filter { $0.isBegun(in: setsOfDay) }
            workout.add(assignments.map { $0.keepingLevel(of: begun) }, of: routines)
            for former in try tables.openWorkouts.all() where former == open || !former.isOpen(at: now.unixTime) {
                try tables.openWorkouts.remove(former)
            }
            try tables.openWorkouts.save(workout)
            return assignments.count < workout.assignments.count ? assignments.first?.exercise.id : nil
        }
    }

    /// For one that a phone has started by itself, with the goals that it knew. The routine may have changed since.
    public func takeIn(_ workout: OpenWorkout) throws {
        try logbook.write { tables in
            guard try tables.openWorkouts.workout(startedAt: workout.startedAt) == nil else { return }
            try tables.openWorkouts.save(workout)
        }
    }

    /// The word may come late from a phone's queue, so it names the workout by the Unix time of its start.
    public func arrange(_ placings: [OpenWorkout.Placing], startedAt: Int) throws {
        try logbook.write { tables in
            guard var workout = try tables.openWorkouts.workout(startedAt: startedAt) else { return }
            try workout.arrange(placings, plan: tables.strengthPlanMadeIfNeeded())
            try tables.openWorkouts.save(workout)
            try tables.keepGoals(of: workout.day)
        }
    }

    /// It names the workout as `arrange` does.
    public func finish(startedAt: Int) throws {
        try logbook.write { tables in
            guard let workout = try tables.openWorkouts.workout(startedAt: startedAt) else { return }
            try tables.keepGoals(of: workout.day)
            try tables.openWorkouts.remove(workout)
        }
    }

    private static func contents(of start: Start, in tables: PersonalTables, now: LocalTime) throws
        -> (assignments: [Assignment], routines: [RoutineID])
    {
        let plan = try tables.strengthPlanMadeIfNeeded()
        switch start {
        case .today, .todayAt:
            let agenda = try tables.agenda(of: plan, at: now)
            let begun = try tables.workoutUnderWay(at: now)?.routines ?? []
            let extras = agenda.extras.map { plan.assignment(for: $0.exercise) }
            return (agenda.items.map(\.assignment) + extras, begun + [agenda.routine?.id].compactMap { $0 })
        case .routine(let id):
            guard let routine = plan.routine(id) else { throw NotFound.routine }
            return try (plan.assignments(of: routine, library: tables.exercises.library()), [id])
        case .subjects(let subjects):
            let assignments = try subjects.map { subject in
                switch subject {
                case .ladder(let ladder): Assignment(plan.rung(ladder))
                case .exercise(let id): try plan.assignment(for: tables.exercise(id))
                }
            }
            return (assignments, [])
        }
    }
}

extension PersonalTables {
    package func workoutUnderWay(at now: LocalTime) throws -> OpenWorkout? {
        try openWorkouts.all().last { $0.isOpen(at: now.unixTime) }
    }

    /// Once a workout has a set, its day keeps its goals.
    func keepGoals(of day: Day) throws {
        let setsOfDay = try sets.sets(in: day...day)
        for workout in try openWorkouts.all() where workout.day == day && workout.hasBegun(with: setsOfDay) {
            let goals = try workout.assignmentsOfDay(after: strengthDays.assignments(on: day), sets: setsOfDay)
            try strengthDays.setAssignments(goals, on: day)
        }
    }

    /// The routines of a workout have had their turn when a set is logged in it.
    func noteTurn(takenWith new: [LoggedSet], on day: Day) throws {
        guard let workout = try openWorkouts.all().last(where: { $0.day == day && $0.hasBegun(with: new) }) else {
            return
        }
        try noteDone(workout.routines, on: day)
    }

    /// The day keeps their names, whatever becomes of them.
    func noteDone(_ routines: [RoutineID], on day: Day) throws {
        guard var plan = try settings.read().strength, !routines.isEmpty else { return }
        plan.noteDone(routines, on: day)
        try settings.update { $0.strength = plan }

        let done = plan.routines.filter { $0.lastDone == day || routines.contains($0.id) }
        let names = done.map(\.name).filter { !$0.isEmpty }
        try strengthDays.setRoutineName(names.isEmpty ? nil : names.joined(separator: ", "), on: day)
    }

    /// Those of routines and of open workouts, which may have been taken off the lists.
    fileprivate func plannedExercises(of plan: StrengthPlan) throws -> [Exercise] {
        let library = try exercises.library()
        let ofRoutines = plan.routines.flatMap { plan.assignments(of: $0, library: library) }
        return try (ofRoutines + openWorkouts.all().flatMap(\.assignments)).map(\.exercise)
    }

    fileprivate func agenda(of plan: StrengthPlan, at now: LocalTime) throws -> StrengthAgenda {
        let open = try workoutUnderWay(at: now)
        let day = open?.day ?? now.day
        let soFar = try StrengthAgenda.DaySoFar(
            sets: sets.sets(in: day...day),
            assignments: strengthDays.assignments(on: day)
        )
        var agenda = try StrengthAgenda(
            plan: plan, library: exercises.library(), openWorkout: open, day: day, soFar: soFar)
        try agenda.noteRecords(in: soFar.sets, summary: summary)
        return agenda
    }
}
