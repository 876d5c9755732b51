import Planning
import Quantities
import Strength
import TrainingStore

/// A person's sets, and the workout under way. Their week and their ladders are in `routine`.
public struct StrengthTraining: Sendable {
    /// One day's sets, and how hard they were.
    public struct DayLog: Sendable {
        public let sets: [LoggedSet]
        public let notes: StrengthDayNotes
    }

    /// Where the last workout that was started stands, by one day's sets.
    public struct Standing: Sendable {
        public let day: Day
        public let sets: [LoggedSet]
        /// Nil once the workout has been finished.
        public let progress: WorkoutProgress?
    }

    let logbook: Logbook

    public var exercises: StrengthExercises { StrengthExercises(logbook: logbook) }
    public var journal: StrengthJournal { StrengthJournal(logbook: logbook) }
    public var routine: StrengthRoutine { StrengthRoutine(logbook: logbook) }

    // MARK: Sets

    /// In the order done.
    public func allSets() throws -> [LoggedSet] {
        try logbook.read { try $0.sets.all() }
    }

    public func dayLog(_ day: Day) throws -> DayLog {
        try logbook.read { tables in
            try DayLog(
                sets: tables.sets.sets(in: day...day),
                notes: tables.strengthDays.notes(on: day)
            )
        }
    }

    public func set(_ id: SetID) throws -> LoggedSet {
        guard let set = try logbook.read({ try $0.sets.set(id) }) else { throw NotFound.set }
        return set
    }

    @discardableResult
    public func log(_ command: LogSet) throws -> LoggedSet {
        let set = try command.makeSet()
        try logbook.write { try $0.sets.add(set) }
        return set
    }

    /// All of them, or none if one is refused.
    public func log(_ commands: [LogSet]) throws -> [LoggedSet] {
        let sets = try commands.map { try $0.makeSet() }
        try logbook.write { tables in
            for set in sets {
                try tables.sets.add(set)
            }
        }
        return sets
    }

    /// Returns the set as it is afterwards.
    public func edit(_ command: EditSet) throws -> LoggedSet {
        try logbook.write { tables in
            guard var set = try tables.sets.set(command.id) else { throw NotFound.set }
            let formerDay = set.day
            if let day = command.newDay {
                // A set that a wrong clock has dated ahead can still be edited where it is.
                try day.checkHasCome(today: max(command.today, set.day))
                set.day = day
            }
            try command.entry.apply(to: &set)
            try tables.sets.update(set)
            try tables.takeBackUnearnedMoves(on: formerDay)
            return set
        }
    }

    /// A deleted set is only hidden, so that it can be brought back.
    public func setDeleted(_ isDeleted: Bool, _ id: SetID) throws {
        try logbook.write { tables in
            let before = try tables.sets.set(id)
            try tables.sets.setDeleted(isDeleted, id)
            if let before {
                try tables.takeBackUnearnedMoves(on: before.day)
            }
        }
    }

    /// From 1 to 10, or nil for not given.
    public func setEffort(_ effort: Int?, on day: Day) throws {
        try logbook.write { try $0.strengthDays.setEffort(effort, on: day) }
    }

    // MARK: The workout under way

    /// Nil if none was started, or if by now it has lapsed.
    public func openWorkout(now: LocalTime) throws -> OpenWorkout? {
        try logbook.read { try $0.workoutUnderWay(at: now) }
    }

    /// Today's list. Nil until there is a routine.
    public func agenda(now: LocalTime) throws -> StrengthAgenda? {
        guard let plan = logbook.person.settings.strength else { return nil }
        return try logbook.read { tables in
            try StrengthAgenda(plan: plan, openWorkout: tables.workoutUnderWay(at: now), today: now.day) { day in
                try tables.sets.sets(in: day...day)
            }
        }
    }

    public func standing(on day: Day) throws -> Standing {
        try logbook.read { tables in
            let sets = try tables.sets.sets(in: day...day)
            guard let workout = try tables.openWorkout.read(), let plan = try tables.settings.read().strength else {
                return Standing(day: day, sets: sets, progress: nil)
            }
            let earlier = try workout.rungs.flatMap {
                try tables.sets.sets(of: $0.step.exercise.id).filter { $0.day < day }
            }
            let progress = WorkoutProgress(of: workout, plan: plan, sets: sets, earlier: earlier)
            return Standing(day: day, sets: sets, progress: progress)
        }
    }

    /// On the rungs that the person is on now. They join a workout in which something has been logged.
    public func startWorkout(of ladders: [Ladder], now: LocalTime) throws {
        try logbook.write { tables in
            let rungs = try ladders.map(tables.strengthPlanMadeIfNeeded().rung)
            var workout = OpenWorkout(day: now.day, startedAt: now.unixTime, rungs: rungs)
            if let open = try tables.workoutUnderWay(at: now),
                try open.hasBegun(with: tables.sets.sets(in: open.day...open.day))
            {
                workout = open.adding(rungs)
            }
            try tables.openWorkout.save(workout)
        }
    }

    /// The word may come late from a phone's queue, so it names the workout by the Unix time of its start.
    public func finishWorkout(startedAt: Int) throws {
        try logbook.write { tables in
            if try tables.openWorkout.read()?.startedAt == startedAt {
                try tables.openWorkout.remove()
            }
        }
    }
}

extension PersonalTables {
    package func workoutUnderWay(at now: LocalTime) throws -> OpenWorkout? {
        guard let workout = try openWorkout.read(), workout.isOpen(at: now.unixTime) else { return nil }
        return workout
    }
}
