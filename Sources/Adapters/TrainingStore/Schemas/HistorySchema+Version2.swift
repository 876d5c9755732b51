import Quantities
import Riding
import Seams
import Workouts

extension HistorySchema {
    /// Routes and cities are not rewritten: they are large, and their records read format 1 with the same keys.
    static func second(unreadable: UnreadableRecords) -> Migration {
        Migration(name: "0002 settings as columns, explicit records, sources of planned rides") { database in
            try moveSettingsToColumns(database, unreadable: unreadable)
            try database.execute(script: plannedRideSources)
            try database.rewrite("content", of: "workout") { (old: WorkoutRecord) in WorkoutRecord(old.workout) }
            try database.rewrite("workout", of: "recording") { (old: WorkoutRecord) in WorkoutRecord(old.workout) }
        }
    }

    /// Each value is carried over as it is, so one that cannot be read costs no other.
    private static let settingsColumns = """
        ALTER TABLE person ADD COLUMN restored_from TEXT;
        ALTER TABLE person ADD COLUMN units TEXT;
        ALTER TABLE person ADD COLUMN training TEXT;
        ALTER TABLE person ADD COLUMN week_start INTEGER;
        ALTER TABLE person ADD COLUMN max_hr_bpm INTEGER;
        ALTER TABLE person ADD COLUMN resting_hr_bpm INTEGER;
        ALTER TABLE person ADD COLUMN wheel_mm INTEGER;
        ALTER TABLE person ADD COLUMN doubles_meter INTEGER;
        ALTER TABLE person ADD COLUMN difficulty_pct INTEGER;
        ALTER TABLE person ADD COLUMN export_folder TEXT;
        ALTER TABLE person ADD COLUMN export_since INTEGER CHECK (abs(export_since) < 1e12);
        ALTER TABLE person ADD COLUMN trainer_curve TEXT;
        ALTER TABLE person ADD COLUMN preferred_sources TEXT;
        ALTER TABLE person ADD COLUMN strength_plan TEXT;

        UPDATE person SET
            units = CAST(json_extract(settings, '$.units') AS TEXT),
            training = CAST(json_extract(settings, '$.training') AS TEXT),
            week_start = CAST(json_extract(settings, '$.weekStart') AS INTEGER),
            max_hr_bpm = CAST(json_extract(settings, '$.maximumHeartRate') AS INTEGER),
            resting_hr_bpm = CAST(json_extract(settings, '$.restingHeartRate') AS INTEGER),
            wheel_mm = CAST(json_extract(settings, '$.wheelMillimetres') AS INTEGER),
            doubles_meter = CAST(json_extract(settings, '$.doublesMeter') AS INTEGER),
            difficulty_pct = CAST(json_extract(settings, '$.difficultyPercent') AS INTEGER),
            export_folder = CAST(json_extract(settings, '$.exportFolder') AS TEXT),
            export_since = max(0, min(CAST(json_extract(settings, '$.exportFolderSince') AS INTEGER), 99999999999)),
            trainer_curve = CAST(json_extract(settings, '$.curve') AS TEXT),
            preferred_sources = CAST(json_extract(settings, '$.preferredSources') AS TEXT),
            strength_plan = CAST(json_extract(settings, '$.strength') AS TEXT)
        WHERE json_valid(settings);

        -- A cast makes 0 of a word, which for these two is a choice. Out of range, they are reported instead.
        UPDATE person SET week_start = -1
        WHERE week_start = 0 AND iif(json_valid(settings), json_type(settings, '$.weekStart'), NULL) <> 'integer';
        UPDATE person SET difficulty_pct = -1
        WHERE difficulty_pct = 0
            AND iif(json_valid(settings), json_type(settings, '$.difficultyPercent'), NULL) <> 'integer';

        CREATE TABLE open_workout (
            person INTEGER PRIMARY KEY REFERENCES person,
            day INTEGER NOT NULL CHECK (abs(day) < 1e7),
            started_at INTEGER NOT NULL CHECK (abs(started_at) < 1e12),
            assignments TEXT NOT NULL) STRICT;
        """

    /// Format 1 knew a training plan by its mix of built-in workouts, and kept intervals.icu's day at the end of an id.
    private static let plannedRideSources = """
        ALTER TABLE planned_ride ADD COLUMN source TEXT NOT NULL DEFAULT 'rider';
        ALTER TABLE planned_ride ADD COLUMN service_day INTEGER CHECK (abs(service_day) < 1e7);

        UPDATE planned_ride SET source = 'plan' WHERE (person, series) IN (
            SELECT person, series FROM planned_ride WHERE series IS NOT NULL GROUP BY person, series
            HAVING count(DISTINCT workout_id) > 1 AND min(workout_id LIKE 'built-in-%'));

        UPDATE planned_ride SET
            source = 'intervals',
            service_day = CAST(strftime('%s', substr(id, -10)) AS INTEGER) / 86400
        WHERE series = 'intervals.icu';
        """

    private static func moveSettingsToColumns(_ database: Database, unreadable: UnreadableRecords) throws {
        try database.execute(script: settingsColumns)
        try database.forEachRow("SELECT id FROM person WHERE NOT json_valid(settings)") { row in
            unreadable.report(.setting(.all, of: row["id"]))
        }
        try moveOpenWorkouts(database, unreadable: unreadable)
        try database.execute(script: "ALTER TABLE person DROP COLUMN settings")

        try database.rewrite("trainer_curve", of: "person") { (old: TrainerCurveRecord) in
            TrainerCurveRecord(old.curve)
        }
        try database.rewrite("preferred_sources", of: "person") { (old: Version1.PreferredSources) in old.record }
        try database.rewrite("strength_plan", of: "person") { (old: Version1.StrengthPlan) in old.record }
    }

    private static func moveOpenWorkouts(_ database: Database, unreadable: UnreadableRecords) throws {
        let query: SQL =
            "SELECT id, json_extract(settings, '$.strength.open') AS open FROM person WHERE json_valid(settings)"
        try database.forEachRow(query) { row in
            let person: PersonID = row["id"]
            let name = UnreadableRecord.setting(.openWorkout, of: person)
            guard let open = unreadable.decode(Version1.OpenWorkout.self, from: row["open"], orReport: name) else {
                return
            }
            let columns: Columns = try [
                "person": person,
                "day": open.day,
                "started_at": open.startedAt,
                "assignments": RecordCoding.text(of: open.record),
            ]
            try database.run("INSERT OR IGNORE INTO open_workout \(columns.forInsert)")
        }
    }
}
