import Workouts

extension Store {
    public func workouts(for person: Int) throws -> [(id: String, workout: Workout)] {
        try database.all(
            "SELECT id, content FROM workout WHERE person = \(person) AND NOT is_deleted ORDER BY name COLLATE NOCASE"
        ) {
            try ($0.text(), $0.json())
        }
    }

    public func workout(_ id: String, for person: Int) throws -> Workout? {
        try database.first("SELECT content FROM workout WHERE id = \(id) AND person = \(person) AND NOT is_deleted") {
            try $0.json()
        }
    }

    /// Where the person has the very same workout already, returns that one's id and adds nothing.
    public func add(_ workout: Workout, id: String, for person: Int) throws -> String {
        try database.transaction {
            let twin: SQL = try """
            SELECT id FROM workout
            WHERE person = \(person) AND name = \(workout.name) AND content = \(json: workout) AND NOT is_deleted
            """
            if let existing = try database.first(twin, { $0.text() }) { return existing }
            try database.run(
                "INSERT INTO workout (id, person, name, content) VALUES (\(id), \(person), \(workout.name), \(json: workout))"
            )
            return id
        }
    }

    /// A deleted workout is only hidden, so that it can be brought back.
    public func setWorkout(_ id: String, isDeleted: Bool, for person: Int) throws {
        try database.run("UPDATE workout SET is_deleted = \(isDeleted) WHERE id = \(id) AND person = \(person)")
    }
}
