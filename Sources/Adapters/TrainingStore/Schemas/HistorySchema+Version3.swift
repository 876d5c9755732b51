extension HistorySchema {
    static let third = Migration(
        name: "0003 sources of activities, imports, the starting FTP",
        sql: startingFTP + imports + sources + samplesBySource
    )

    /// The earliest entry becomes the starting FTP. A ride that was made with it before any change follows it.
    private static let startingFTP = """
        ALTER TABLE measurement RENAME TO old_measurement;
        CREATE TABLE measurement (
            person INTEGER NOT NULL REFERENCES person,
            kind TEXT NOT NULL,
            day INTEGER NOT NULL CHECK (abs(day) < 1e7),
            value REAL NOT NULL CHECK (value > 0),
            PRIMARY KEY (person, kind, day)) STRICT;
        CREATE UNIQUE INDEX one_starting_ftp ON measurement (person, kind) WHERE kind LIKE 'starting%';
        INSERT INTO measurement SELECT person, kind, day, value FROM old_measurement;
        DROP TABLE old_measurement;
        UPDATE measurement SET kind = 'starting_ftp_w' WHERE (person, kind, day) IN (
            SELECT person, kind, min(day) FROM measurement WHERE kind = 'ftp_w' GROUP BY person);

        ALTER TABLE activity ADD COLUMN stated_ftp_w INTEGER;
        ALTER TABLE activity ADD COLUMN ftp_source TEXT;
        ALTER TABLE activity ADD COLUMN ridden_ftp_w INTEGER;
        ALTER TABLE activity ADD COLUMN ridden_ftp_source TEXT;
        UPDATE activity SET ridden_ftp_w = ftp_w, ridden_ftp_source = 'ridden'
        WHERE origin <> 'import' AND ftp_w IS NOT NULL;
        UPDATE activity SET ridden_ftp_source = 'starting'
        WHERE ridden_ftp_w = (SELECT value FROM measurement WHERE person = activity.person AND kind = 'starting_ftp_w')
            AND NOT EXISTS (
                SELECT 1 FROM measurement
                WHERE person = activity.person AND kind = 'ftp_w' AND day < (start + utc_offset) / 86400);

        """

    private static let imports = """
        CREATE TABLE import_run (
            id TEXT PRIMARY KEY,
            person INTEGER NOT NULL REFERENCES person,
            name TEXT NOT NULL,
            imported_at INTEGER NOT NULL CHECK (abs(imported_at) < 1e12),
            is_undone INTEGER NOT NULL DEFAULT 0) STRICT;
        CREATE TABLE import_item (
            import_run TEXT NOT NULL REFERENCES import_run,
            kind TEXT NOT NULL,
            item TEXT NOT NULL,
            day INTEGER CHECK (abs(day) < 1e7),
            value REAL,
            PRIMARY KEY (import_run, kind, item)) STRICT;
        CREATE INDEX import_item_by_item ON import_item (item);

        """

    /// Each activity becomes its own one source, of version 1, which is read again from its originals afterwards.
    private static let sources = """
        CREATE TABLE source (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            person INTEGER NOT NULL REFERENCES person,
            first_person INTEGER NOT NULL REFERENCES person,
            kind TEXT NOT NULL,
            state TEXT NOT NULL,
            version INTEGER NOT NULL,
            fingerprint TEXT NOT NULL,
            file_position INTEGER,
            file_name TEXT NOT NULL DEFAULT '',
            import_run TEXT,
            workout_id TEXT,
            elapsed_s INTEGER NOT NULL,
            stretches TEXT NOT NULL,
            correction_s INTEGER NOT NULL DEFAULT 0,
            is_described INTEGER NOT NULL DEFAULT 0,
            kept_apart_from TEXT NOT NULL DEFAULT '',
            is_part INTEGER NOT NULL DEFAULT 0,
            was_under_way INTEGER NOT NULL DEFAULT 0,
            title TEXT NOT NULL,
            origin TEXT NOT NULL CHECK (origin IN ('live', 'import', 'simulated', 'replay')),
            start INTEGER NOT NULL,
            utc_offset INTEGER NOT NULL,
            weight_kg REAL,
            sport TEXT NOT NULL,
            is_offset_known INTEGER NOT NULL,
            is_virtual INTEGER NOT NULL,
            notes TEXT NOT NULL,
            effort INTEGER CHECK (effort BETWEEN 1 AND 10),
            stated_m REAL,
            stated_kcal REAL,
            stated_hr_bpm REAL,
            stated_ftp_w INTEGER,
            ridden_ftp_w INTEGER,
            ridden_ftp_source TEXT,
            has_estimated_power INTEGER NOT NULL,
            CHECK (max(abs(start), abs(utc_offset), abs(elapsed_s), abs(correction_s)) < 1e12)) STRICT;
        CREATE INDEX source_by_start ON source (person, start);
        CREATE INDEX source_by_length ON source (person, elapsed_s);
        CREATE INDEX source_by_fingerprint ON source (fingerprint);
        CREATE INDEX source_by_version ON source (version);
        CREATE INDEX source_by_import ON source (import_run);

        INSERT INTO source (
            id, person, first_person, kind, state, version, fingerprint, workout_id, elapsed_s, stretches, is_described,
            title, origin, start, utc_offset, weight_kg, sport, is_offset_known, is_virtual, notes, effort,
            stated_m, stated_kcal, stated_hr_bpm, ridden_ftp_w, ridden_ftp_source, has_estimated_power)
        SELECT
            id, person, person,
            iif(origin <> 'import' OR id IN (SELECT activity FROM course_result), 'ridden', 'file'),
            iif(is_deleted, 'deleted', 'kept'),
            1, id, workout_id, elapsed_s, json_array(0, elapsed_s),
            notes <> '' OR effort IS NOT NULL
                OR title NOT IN ('Ride', 'Virtual ride', 'Strength', 'Run', 'Walk', 'Swim', 'Row', 'Activity'),
            title, origin, start, utc_offset, iif(origin <> 'import', weight_kg, NULL), sport, is_offset_known,
            is_virtual, notes, effort, stated_m, stated_kcal, stated_hr_bpm, ridden_ftp_w, ridden_ftp_source,
            has_estimated_power
        FROM activity ORDER BY rowid;

        CREATE TABLE activity_source (
            activity TEXT NOT NULL REFERENCES activity ON DELETE CASCADE,
            source TEXT NOT NULL REFERENCES source (id),
            rank INTEGER NOT NULL,
            window_start INTEGER CHECK (abs(window_start) < 1e12),
            window_end INTEGER CHECK (abs(window_end) < 1e12),
            PRIMARY KEY (activity, source)) STRICT;
        CREATE INDEX activity_by_source ON activity_source (source);
        INSERT INTO activity_source (activity, source, rank) SELECT id, id, 0 FROM activity;

        """

    private static let samplesBySource = """
        ALTER TABLE recording RENAME TO old_recording;
        CREATE TABLE recording (
            source TEXT PRIMARY KEY REFERENCES source (id),
            workout TEXT,
            samples BLOB NOT NULL) STRICT;
        INSERT INTO recording SELECT activity, workout, samples FROM old_recording;
        DROP TABLE old_recording;

        ALTER TABLE original RENAME TO old_original;
        CREATE TABLE original (
            source TEXT NOT NULL REFERENCES source (id),
            name TEXT NOT NULL,
            PRIMARY KEY (source, name)) STRICT;
        INSERT INTO original SELECT activity, name FROM old_original ORDER BY rowid;
        DROP TABLE old_original;
        """
}
