import Activities
import People
import Planning
import Quantities
import Routes
import Seams
import TrainingStore

/// Something of a person's that cannot be read.
public enum Damage: Sendable {
    case setting(UnreadableRecord.Setting)
    case ride(ActivityEntry)
    case workout(WorkoutCard)
    case course(CourseCard)
    /// A small part of something, which has no name of its own.
    case other(UnreadableRecord)
}

extension Logbook {
    /// What has been met since the folder was opened, less what has been mended or deleted since.
    public func damage() throws -> [Damage] {
        try read { tables in
            try household.unreadableRecords.compactMap { try damage(to: $0, in: tables) }
        }
    }

    private func damage(to record: UnreadableRecord, in tables: PersonalTables) throws -> Damage? {
        switch record {
        case .setting(let setting, let owner):
            return owner == person.id ? .setting(setting) : nil
        case .samples(let id):
            guard let entry = try tables.entry(id) else { return nil }
            return try tables.sources.hasSoundSamples(id) ? nil : .ride(entry)
        case .workout(let id):
            guard let card = try tables.workouts.cards().first(where: { $0.id == id }) else { return nil }
            return try tables.workouts.entry(id) == nil ? .workout(card) : nil
        case .course(let id):
            guard let card = try tables.courses.cards().first(where: { $0.id == id }) else { return nil }
            return try tables.courses.isDamaged(card) ? .course(card) : nil
        case .workoutOfActivity, .litStreets, .laps, .ground, .setDetails, .rideInJournal, .keyWithoutOwner:
            return .other(record)
        }
    }
}
