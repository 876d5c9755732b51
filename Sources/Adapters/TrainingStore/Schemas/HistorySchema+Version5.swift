extension HistorySchema {
    static func fifth(unreadable: UnreadableRecords) -> Migration {
        Migration(name: "0005 any exercise") { database in
            try database.execute(script: exerciseTables)
            try Version1Sets(database: database, unreadable: unreadable).migrate()
            try database.execute(script: setIndexes)
            try database.execute(script: summaryTriggers)
        }
    }

    private static let exerciseTables = """
        CREATE TABLE exercise (
            person INTEGER NOT NULL REFERENCES person,
            id TEXT NOT NULL,
            name TEXT NOT NULL CHECK (name <> ''),
            is_timed INTEGER NOT NULL,
            is_per_side INTEGER NOT NULL,
            is_listed_without_sets INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (person, id)) STRICT;

        CREATE TABLE name_match (
            person INTEGER NOT NULL REFERENCES person,
            name_key TEXT NOT NULL,
            written_name TEXT NOT NULL,
            exercise TEXT NOT NULL,
            PRIMARY KEY (person, name_key)) STRICT;

        CREATE TABLE exercise_summary (
            person INTEGER NOT NULL REFERENCES person,
            exercise TEXT NOT NULL,
            summary TEXT,
            trend TEXT,
            PRIMARY KEY (person, exercise)) STRICT;

        ALTER TABLE person ADD COLUMN former_strength_plan TEXT;
        ALTER TABLE strength_day ADD COLUMN assignments TEXT;

        ALTER TABLE logged_set ADD COLUMN weight REAL;
        ALTER TABLE logged_set ADD COLUMN weight_unit TEXT;
        ALTER TABLE logged_set ADD COLUMN distance REAL;
        ALTER TABLE logged_set ADD COLUMN distance_unit TEXT;
        ALTER TABLE logged_set ADD COLUMN rpe REAL;
        ALTER TABLE logged_set ADD COLUMN note TEXT;
        ALTER TABLE logged_set ADD COLUMN workout_name TEXT;
        ALTER TABLE logged_set ADD COLUMN workout_s INTEGER;
        """

    /// The first holds all that a search reads.
    private static let setIndexes = """
        DROP INDEX logged_set_by_day;
        CREATE INDEX logged_set_by_day ON logged_set (person, day, is_deleted, exercise, workout_name, note);
        CREATE INDEX logged_set_by_exercise ON logged_set (person, exercise, day, is_deleted);
        """

    /// However a set comes or changes, its exercise's summary is emptied, so that none is ever read out of date.
    private static let summaryTriggers = """
        INSERT INTO exercise_summary (person, exercise) SELECT DISTINCT person, exercise FROM logged_set;

        CREATE TRIGGER logged_set_added AFTER INSERT ON logged_set BEGIN
            INSERT INTO exercise_summary (person, exercise) VALUES (new.person, new.exercise)
            ON CONFLICT DO UPDATE SET summary = NULL, trend = NULL WHERE summary IS NOT NULL;
        END;

        CREATE TRIGGER logged_set_changed AFTER UPDATE ON logged_set BEGIN
            INSERT INTO exercise_summary (person, exercise)
            VALUES (old.person, old.exercise), (new.person, new.exercise)
            ON CONFLICT DO UPDATE SET summary = NULL, trend = NULL WHERE summary IS NOT NULL;
        END;

        CREATE TRIGGER exercise_changed AFTER UPDATE ON exercise BEGIN
            UPDATE exercise_summary SET summary = NULL, trend = NULL WHERE person = new.person AND exercise = new.id;
        END;
        """
}
