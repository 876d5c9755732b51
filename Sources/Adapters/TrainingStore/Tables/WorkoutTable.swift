import Planning
import Quantities
import Workouts

/// A person's own workouts, those that others share, and their favourites among all. A deleted workout is only hidden.
public struct WorkoutTable: PersonalTable {
    let tables: PersonalTables

    private var isOffered: SQL { "((person = \(person) OR is_shared) AND NOT is_deleted)" }

    /// The person's own come first, and of each the newest.
    public func cards() throws -> [WorkoutCard] {
        let query: SQL = """
            SELECT id, name, seconds, type, tss, words, sport FROM workout INDEXED BY workout_card
            WHERE \(isOffered) ORDER BY person <> \(person), rowid DESC
            """
        return try database.all(query) { row in
            var card = WorkoutCard(
                id: row["id"],
                name: row["name"],
                seconds: row["seconds"],
                type: WorkoutType(rawValue: row["type"]) ?? .endurance,
                stress: row["tss"],
                searchText: row["words"]
            )
            card.sport = Sport(rawValue: row["sport"]) ?? .cycling
            return card
        }
    }

    public func count() throws -> Int {
        let query: SQL = "SELECT count(*) AS count FROM workout WHERE person = \(person) AND NOT is_deleted"
        return try database.first(query) { $0["count"] } ?? 0
    }

    /// Nil also for one that cannot be read. Someone else's that the person has planned stays theirs to ride.
    public func entry(_ id: WorkoutID) throws -> LibraryEntry? {
        let isPlanned: SQL = "id IN (SELECT workout_id FROM planned_ride WHERE person = \(person))"
        let query: SQL = """
            SELECT content, \(Sharing.columns) FROM workout
            WHERE id = \(id) AND (\(isOffered) OR (person <> \(person) AND \(isPlanned)))
            """
        let found = try database.first(query) { row in
            let record = unreadable.decode(WorkoutRecord.self, from: row["content"], orReport: .workout(id))
            return record.map { LibraryEntry(id: id, workout: $0.workout, sharing: Sharing(row, seenBy: person)) }
        }
        return found ?? nil
    }

    /// The ids of those with this name that last about this long, or with nil any time. The oldest first.
    public func ids(named name: String, lasting seconds: Double?) throws -> [WorkoutID] {
        let query: SQL = """
            SELECT id FROM workout
            WHERE person = \(person) AND name = \(name) AND NOT is_deleted
            AND coalesce(abs(seconds - \(seconds)), 0) <= 1 ORDER BY rowid
            """
        return try database.all(query) { $0["id"] }
    }

    /// Adds it, or takes the place of the person's own with the card's id.
    public func save(_ workout: Workout, card: WorkoutCard) throws {
        let content: Columns = try [
            "name": card.name,
            "seconds": card.seconds,
            "type": card.type.rawValue,
            "tss": card.stress,
            "words": card.searchText,
            "sport": card.sport.rawValue,
            "content": RecordCoding.text(of: WorkoutRecord(workout)),
        ]
        let row = content + ["id": card.id, "person": person]
        try database.run(
            """
            INSERT INTO workout \(row.forInsert)
            ON CONFLICT (id) DO UPDATE SET \(content.forUpdate) WHERE person = excluded.person
            """
        )
    }

    public func setDeleted(_ isDeleted: Bool, _ id: WorkoutID) throws {
        try database.run("UPDATE workout SET is_deleted = \(isDeleted) WHERE id = \(id) AND person = \(person)")
    }

    public func setShared(_ isShared: Bool, _ id: WorkoutID) throws {
        try database.run("UPDATE workout SET is_shared = \(isShared) WHERE id = \(id) AND person = \(person)")
    }

    public func favourites() throws -> Set<WorkoutID> {
        let query: SQL = "SELECT workout_id FROM favourite WHERE person = \(person)"
        let ids: [WorkoutID] = try database.all(query) { $0["workout_id"] }
        return Set(ids)
    }

    public func setFavourite(_ isFavourite: Bool, _ id: WorkoutID) throws {
        if isFavourite {
            try database.run("INSERT OR IGNORE INTO favourite (person, workout_id) VALUES (\(person), \(id))")
        } else {
            try database.run("DELETE FROM favourite WHERE person = \(person) AND workout_id = \(id)")
        }
    }
}
