import Physiology
import Quantities
import Workouts

/// What a list needs to sort and filter a workout, without its steps.
public struct WorkoutCard: Sendable {
    public let id: String
    public let name: String
    public let seconds: Double
    public let zone: Zone
    public let stress: Double?
    /// In lower case, for searching.
    public let words: String
}

extension WorkoutCard {
    public init(_ workout: Workout, id: String, ftp: Watts) {
        let timeline = Timeline(workout)
        let zone = timeline.mainZone(ftp: ftp)
        let words = ([workout.name, workout.author, String(workout.description.prefix(500)), zone.name] + workout.tags)
            .joined(separator: " ")
        self.init(
            id: id, name: workout.name, seconds: timeline.seconds, zone: zone,
            stress: timeline.series(ftp: ftp).stress(ftp: ftp), words: words.lowercased())
    }
}

extension Store {
    public func workoutCards(for person: Int) throws -> [WorkoutCard] {
        try database.all(
            "SELECT id, name, seconds, zone, tss, words FROM workout WHERE person = \(person) AND NOT is_deleted ORDER BY rowid DESC"
        ) {
            WorkoutCard(
                id: $0.text(), name: $0.text(), seconds: $0.optionalDouble() ?? 0,
                zone: Zone(rawValue: $0.int()) ?? .recovery,
                stress: $0.optionalDouble(), words: $0.text())
        }
    }

    public func workout(_ id: String, for person: Int) throws -> Workout? {
        try database.first("SELECT content FROM workout WHERE id = \(id) AND person = \(person) AND NOT is_deleted") {
            try $0.json()
        }
    }

    /// The id of the very same workout, if the person has it.
    public func twin(of workout: Workout, for person: Int) throws -> String? {
        try database.first(
            "SELECT id FROM workout WHERE person = \(person) AND name = \(workout.name) AND content = \(json: workout) AND NOT is_deleted"
        ) { $0.text() }
    }

    /// Adds it, or takes the place of the person's own with that id.
    public func save(_ workout: Workout, card: WorkoutCard, for person: Int) throws {
        try database.run(
            """
            INSERT INTO workout (id, person, name, seconds, zone, tss, words, content)
            VALUES (\(card.id), \(person), \(card.name), \(card.seconds), \(card.zone.rawValue), \(card.stress), \(card.words), \(json: workout))
            ON CONFLICT (id) DO UPDATE SET (name, seconds, zone, tss, words, content)
                = (excluded.name, excluded.seconds, excluded.zone, excluded.tss, excluded.words, excluded.content)
            WHERE person = excluded.person
            """)
    }

    /// A deleted workout is only hidden, so that it can be brought back.
    public func setWorkout(_ id: String, isDeleted: Bool, for person: Int) throws {
        try database.run("UPDATE workout SET is_deleted = \(isDeleted) WHERE id = \(id) AND person = \(person)")
    }

    public func favourites(for person: Int) throws -> Set<String> {
        try Set(database.all("SELECT workout_id FROM favourite WHERE person = \(person)") { $0.text() })
    }

    public func setWorkout(_ id: String, isFavourite: Bool, for person: Int) throws {
        try database.run(
            isFavourite
                ? "INSERT OR IGNORE INTO favourite VALUES (\(person), \(id))"
                : "DELETE FROM favourite WHERE person = \(person) AND workout_id = \(id)")
    }

    public func lastRidden(for person: Int) throws -> [String: LocalTime] {
        let rows = try database.all(
            """
            SELECT workout_id, max(start), utc_offset FROM activity
            WHERE person = \(person) AND workout_id IS NOT NULL AND NOT is_deleted GROUP BY workout_id
            """
        ) { ($0.text(), LocalTime(unixTime: $0.int(), utcOffset: $0.int())) }
        return Dictionary(rows) { first, _ in first }
    }
}
