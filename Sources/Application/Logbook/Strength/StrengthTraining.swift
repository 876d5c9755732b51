import Planning
import Quantities
import Strength
import TrainingStore

/// A person's sets. The rest of their strength training is reached from here, by subject.
public struct StrengthTraining: Sendable {
    /// One day's sets, and how hard they were.
    public struct DayLog: Sendable {
        public let sets: [LoggedSet]
        public let notes: StrengthDayNotes
        public let routineName: String?
    }

    let logbook: Logbook

    public var exercises: StrengthExercises { StrengthExercises(logbook: logbook) }
    public var journal: StrengthJournal { StrengthJournal(logbook: logbook) }
    public var routine: StrengthRoutine { StrengthRoutine(logbook: logbook) }
    public var workout: StrengthWorkout { StrengthWorkout(logbook: logbook) }

    /// In the order done.
    public func allSets() throws -> [LoggedSet] {
        try logbook.read { try $0.sets.all() }
    }

    public func dayLog(_ day: Day) throws -> DayLog {
        try logbook.read { tables in
            try DayLog(
                sets: tables.sets.sets(in: day...day),
                notes: tables.strengthDays.notes(on: day),
                routineName: tables.strengthDays.routineNames(on: [day])[day]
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
        try add([set], of: nil)
        return set
    }

    /// All of them, or none if one is refused. A routine that they were done for has had its turn.
    public func log(_ commands: [LogSet], of routine: RoutineID? = nil) throws -> [LoggedSet] {
        let sets = try commands.map { try $0.makeSet() }
        try add(sets, of: routine)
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
            try tables.takeBackWhatIsUnearned(on: formerDay)
            return set
        }
    }

    /// A deleted set is only hidden, so that it can be brought back.
    public func setDeleted(_ isDeleted: Bool, _ id: SetID) throws {
        try logbook.write { tables in
            let before = try tables.sets.set(id)
            try tables.sets.setDeleted(isDeleted, id)
            if let before {
                try tables.takeBackWhatIsUnearned(on: before.day)
            } else if let restored = try tables.sets.set(id) {
                try tables.noteTurn(takenWith: [restored], on: restored.day)
            }
        }
    }

    /// From 1 to 10, or nil for not given.
    public func setEffort(_ effort: Int?, on day: Day) throws {
        try logbook.write { try $0.strengthDays.setEffort(effort, on: day) }
    }

    /// `sets` are of one day.
    private func add(_ sets: [LoggedSet], of routine: RoutineID?) throws {
        guard let day = sets.first?.day else { return }
        try logbook.write { tables in
            for set in sets {
                try tables.sets.add(set)
            }
            try tables.keepGoals(of: day)
            try tables.noteTurn(takenWith: sets, on: day)
            if let routine {
                try tables.noteDone([routine], on: day)
            }
        }
    }
}
