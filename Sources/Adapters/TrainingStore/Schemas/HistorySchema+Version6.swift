extension HistorySchema {
    /// A phone may bring a workout home while another is open here. A day keeps the name of its routine.
    static let sixth = Migration(
        name: "0006 several open workouts",
        sql: """
            ALTER TABLE open_workout RENAME TO only_open_workout;

            CREATE TABLE open_workout (
                person INTEGER NOT NULL REFERENCES person,
                day INTEGER NOT NULL CHECK (abs(day) < 1e7),
                started_at INTEGER NOT NULL CHECK (abs(started_at) < 1e12),
                assignments TEXT NOT NULL,
                PRIMARY KEY (person, started_at)) STRICT;

            INSERT INTO open_workout SELECT person, day, started_at, assignments FROM only_open_workout;
            DROP TABLE only_open_workout;

            ALTER TABLE strength_day ADD COLUMN routine_name TEXT;
            """
    )
}
