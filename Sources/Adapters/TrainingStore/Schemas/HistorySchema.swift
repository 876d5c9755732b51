/// `paincave.sqlite`. Days are counted from 1 January 1970, and times are Unix seconds.
enum HistorySchema {
    static func migrations(unreadable: UnreadableRecords) -> [Migration] {
        [
            first, second(unreadable: unreadable), third, fourth, fifth(unreadable: unreadable), sixth, seventh, eighth,
            ninth,
        ]
    }

    static let first = Migration(
        name: "0001 first release",
        sql: """
            CREATE TABLE person (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                name TEXT NOT NULL UNIQUE COLLATE NOCASE CHECK (name <> ''),
                settings TEXT NOT NULL,
                uid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(12))))) STRICT;

            CREATE TABLE measurement (
                person INTEGER NOT NULL REFERENCES person,
                kind TEXT NOT NULL CHECK (kind IN ('ftp_w', 'weight_kg')),
                day INTEGER NOT NULL CHECK (abs(day) < 1e7),
                value REAL NOT NULL CHECK (value > 0),
                PRIMARY KEY (person, kind, day)) STRICT;

            CREATE TABLE device (
                id TEXT NOT NULL,
                person INTEGER NOT NULL REFERENCES person,
                name TEXT NOT NULL,
                is_shared INTEGER NOT NULL,
                PRIMARY KEY (id, person)) STRICT;

            CREATE TABLE workout (
                id TEXT PRIMARY KEY,
                person INTEGER NOT NULL REFERENCES person,
                name TEXT NOT NULL,
                seconds REAL NOT NULL,
                zone INTEGER NOT NULL,
                tss REAL,
                is_deleted INTEGER NOT NULL DEFAULT 0,
                words TEXT NOT NULL,
                content TEXT NOT NULL) STRICT;
            CREATE INDEX workout_by_name ON workout (person, name);

            CREATE TABLE favourite (
                person INTEGER NOT NULL REFERENCES person,
                workout_id TEXT NOT NULL,
                PRIMARY KEY (person, workout_id)) STRICT;

            CREATE TABLE planned_ride (
                id TEXT NOT NULL,
                person INTEGER NOT NULL REFERENCES person,
                day INTEGER NOT NULL CHECK (abs(day) < 1e7),
                workout_id TEXT NOT NULL,
                series TEXT,
                is_ticked INTEGER NOT NULL DEFAULT 0,
                removed_by TEXT,
                PRIMARY KEY (person, id)) STRICT;

            CREATE TABLE activity (
                id TEXT PRIMARY KEY,
                person INTEGER NOT NULL REFERENCES person,
                title TEXT NOT NULL,
                origin TEXT NOT NULL CHECK (origin IN ('live', 'import', 'simulated', 'replay')),
                start INTEGER NOT NULL,
                utc_offset INTEGER NOT NULL,
                ftp_w INTEGER,
                weight_kg REAL,
                sport TEXT NOT NULL,
                is_offset_known INTEGER NOT NULL,
                is_virtual INTEGER NOT NULL,
                notes TEXT NOT NULL,
                effort INTEGER CHECK (effort BETWEEN 1 AND 10),
                stated_m REAL,
                stated_kcal REAL,
                stated_hr_bpm REAL,
                elapsed_s INTEGER NOT NULL,
                power_s INTEGER NOT NULL,
                curve BLOB NOT NULL,
                has_estimated_power INTEGER NOT NULL,
                workout_id TEXT,
                is_deleted INTEGER NOT NULL DEFAULT 0,
                recorded_s INTEGER NOT NULL,
                mean_power_w REAL,
                max_power_w INTEGER,
                np_w REAL,
                intensity REAL,
                tss REAL,
                work_kj REAL,
                energy_kcal REAL,
                mean_hr_bpm REAL,
                max_hr_bpm INTEGER,
                mean_cadence_rpm REAL,
                max_cadence_rpm INTEGER,
                distance_m REAL,
                max_speed_m_per_s REAL,
                best_5_w REAL,
                best_60_w REAL,
                best_300_w REAL,
                best_1200_w REAL,
                CHECK (max(abs(start), abs(utc_offset), abs(elapsed_s), abs(recorded_s)) < 1e12)) STRICT;
            CREATE INDEX activity_by_start ON activity (person, start);

            CREATE TABLE logged_set (
                person INTEGER NOT NULL REFERENCES person,
                id TEXT NOT NULL,
                day INTEGER NOT NULL,
                clock INTEGER,
                utc_offset INTEGER,
                exercise TEXT,
                written_name TEXT NOT NULL,
                reps INTEGER CHECK (reps > 0),
                seconds INTEGER CHECK (seconds > 0),
                side TEXT CHECK (side IN ('left', 'right')),
                is_warm_up INTEGER NOT NULL,
                details TEXT,
                is_deleted INTEGER NOT NULL DEFAULT 0,
                UNIQUE (person, id),
                CHECK (exercise IS NOT NULL OR written_name <> ''),
                CHECK (abs(day) < 1e7),
                CHECK (abs(clock) < 1e9 AND abs(utc_offset) < 1e9 AND reps < 1e9 AND seconds < 1e9)) STRICT;
            CREATE INDEX logged_set_by_day ON logged_set (person, day);

            CREATE TABLE strength_day (
                person INTEGER NOT NULL REFERENCES person,
                day INTEGER NOT NULL,
                effort INTEGER CHECK (effort BETWEEN 1 AND 10),
                mean_hr_bpm REAL,
                PRIMARY KEY (person, day)) STRICT;

            CREATE TABLE delivery (
                person INTEGER NOT NULL REFERENCES person,
                item TEXT NOT NULL,
                target TEXT NOT NULL CHECK (target IN ('folder', 'intervals', 'health')),
                is_done INTEGER NOT NULL,
                attempts INTEGER NOT NULL,
                next_try INTEGER NOT NULL,
                failure TEXT,
                file BLOB,
                PRIMARY KEY (person, target, item)) STRICT;

            CREATE TABLE original (
                activity TEXT NOT NULL REFERENCES activity,
                name TEXT NOT NULL,
                PRIMARY KEY (activity, name)) STRICT;

            CREATE TABLE course (
                id TEXT NOT NULL,
                person INTEGER NOT NULL REFERENCES person,
                kind TEXT NOT NULL CHECK (kind IN ('route', 'city')),
                name TEXT NOT NULL,
                metres REAL NOT NULL,
                ascent_m REAL NOT NULL,
                is_deleted INTEGER NOT NULL DEFAULT 0,
                size INTEGER NOT NULL,
                content BLOB NOT NULL,
                UNIQUE (person, id)) STRICT;

            CREATE TABLE course_result (
                activity TEXT PRIMARY KEY REFERENCES activity,
                course TEXT NOT NULL,
                finish_s REAL,
                score INTEGER,
                deliveries INTEGER,
                lit TEXT NOT NULL) STRICT;

            CREATE TABLE recording (
                activity TEXT PRIMARY KEY REFERENCES activity,
                workout TEXT,
                samples BLOB NOT NULL) STRICT;
            """
    )
}
