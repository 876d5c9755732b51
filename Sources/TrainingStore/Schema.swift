/// Days are counted from 1 January 1970, and times are Unix seconds. Values in JSON are the coded forms of our types.
enum Schema {
    static let logbook = [
        Migration(
            name: "0001 first release",
            sql: """
                CREATE TABLE person (
                    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE COLLATE NOCASE CHECK (name <> ''),
                    settings TEXT NOT NULL) STRICT;

                CREATE TABLE measurement (
                    person INTEGER NOT NULL REFERENCES person, kind TEXT NOT NULL CHECK (kind IN ('ftp_w', 'weight_kg')),
                    day INTEGER NOT NULL, value REAL NOT NULL CHECK (value > 0),
                    PRIMARY KEY (person, kind, day)) STRICT;

                CREATE TABLE device (
                    id TEXT NOT NULL, person INTEGER NOT NULL REFERENCES person, name TEXT NOT NULL,
                    is_shared INTEGER NOT NULL, PRIMARY KEY (id, person)) STRICT;

                CREATE TABLE workout (
                    id TEXT PRIMARY KEY, person INTEGER NOT NULL REFERENCES person, name TEXT NOT NULL,
                    content TEXT NOT NULL, is_deleted INTEGER NOT NULL DEFAULT 0) STRICT;
                CREATE INDEX workout_by_name ON workout (person, name);

                CREATE TABLE activity (
                    id TEXT PRIMARY KEY, person INTEGER NOT NULL REFERENCES person, title TEXT NOT NULL,
                    origin TEXT NOT NULL CHECK (origin IN ('live', 'import', 'simulated', 'replay')),
                    start INTEGER NOT NULL, utc_offset INTEGER NOT NULL, ftp_w INTEGER, weight_kg REAL,
                    has_estimated_power INTEGER NOT NULL, workout_id TEXT, is_deleted INTEGER NOT NULL DEFAULT 0,
                    recorded_s INTEGER NOT NULL, mean_power_w REAL, max_power_w INTEGER, np_w REAL, intensity REAL,
                    tss REAL, work_kj REAL, energy_kcal REAL, mean_hr_bpm REAL, max_hr_bpm INTEGER,
                    mean_cadence_rpm REAL, max_cadence_rpm INTEGER, distance_m REAL, max_speed_m_per_s REAL,
                    best_5_w REAL, best_60_w REAL, best_300_w REAL, best_1200_w REAL) STRICT;
                CREATE INDEX activity_by_start ON activity (person, start);

                CREATE TABLE logged_set (
                    person INTEGER NOT NULL REFERENCES person, id TEXT NOT NULL, day INTEGER NOT NULL, clock INTEGER,
                    utc_offset INTEGER, exercise TEXT, written_name TEXT NOT NULL, reps INTEGER CHECK (reps > 0),
                    seconds INTEGER CHECK (seconds > 0), side TEXT CHECK (side IN ('left', 'right')),
                    is_warm_up INTEGER NOT NULL, details TEXT, is_deleted INTEGER NOT NULL DEFAULT 0,
                    UNIQUE (person, id), CHECK (exercise IS NOT NULL OR written_name <> '')) STRICT;
                CREATE INDEX logged_set_by_day ON logged_set (person, day);

                CREATE TABLE recording (
                    activity TEXT PRIMARY KEY REFERENCES activity, workout TEXT, samples BLOB NOT NULL) STRICT;
                """)
    ]

    static let journal = [
        Migration(
            name: "0001 first release",
            sql: """
                CREATE TABLE ride (
                    number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,
                    ticket TEXT NOT NULL, plan TEXT NOT NULL,
                    state TEXT NOT NULL CHECK (state IN ('open', 'finished', 'filed'))) STRICT;

                CREATE TABLE progress (ride INTEGER PRIMARY KEY REFERENCES ride ON DELETE CASCADE, value TEXT NOT NULL) STRICT;

                CREATE TABLE entry (
                    id INTEGER PRIMARY KEY, ride INTEGER NOT NULL REFERENCES ride ON DELETE CASCADE,
                    first_sample INTEGER NOT NULL, samples BLOB NOT NULL, capture TEXT NOT NULL) STRICT;
                """)
    ]

    static let secrets = [
        Migration(
            name: "0001 first release",
            sql: """
                CREATE TABLE screen (
                    id TEXT PRIMARY KEY, token TEXT NOT NULL UNIQUE, name TEXT NOT NULL, paired_at INTEGER NOT NULL,
                    is_revoked INTEGER NOT NULL DEFAULT 0) STRICT;

                CREATE TABLE pairing_code (code TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) STRICT;

                CREATE TABLE network (only_row INTEGER PRIMARY KEY CHECK (only_row = 1), is_open INTEGER NOT NULL) STRICT;
                """)
    ]
}
