extension HistorySchema {
    static let fourth = Migration(
        name: "0004 machines, sports, sharing and Concept2 results",
        sql: machines + sharing + ergFigures(in: "source") + ergFigures(in: "activity") + sports
    )

    private static let machines = """
        CREATE TABLE device_setup (
            id TEXT PRIMARY KEY,
            role TEXT,
            sport TEXT,
            label TEXT,
            fitted_to TEXT,
            is_programmed INTEGER NOT NULL DEFAULT 0) STRICT;

        """

    private static let sharing = """
        ALTER TABLE workout ADD COLUMN is_shared INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE course ADD COLUMN is_shared INTEGER NOT NULL DEFAULT 0;

        """

    private static func ergFigures(in table: String) -> String {
        """
        ALTER TABLE \(table) ADD COLUMN drag_factor INTEGER;
        ALTER TABLE \(table) ADD COLUMN stated_power_w REAL;
        ALTER TABLE \(table) ADD COLUMN stated_cadence_rpm REAL;
        ALTER TABLE \(table) ADD COLUMN stated_work_s REAL;
        ALTER TABLE \(table) ADD COLUMN stated_rest_m REAL;

        """
    }

    /// Until now every ride made here was called cycling, whatever its machine.
    private static let sports = """
        ALTER TABLE workout ADD COLUMN sport TEXT NOT NULL DEFAULT 'cycling';
        ALTER TABLE activity ADD COLUMN erg_bests TEXT NOT NULL DEFAULT '';
        ALTER TABLE activity ADD COLUMN erg_m REAL;
        CREATE INDEX activity_by_sport ON activity (person, is_deleted, sport);
        CREATE INDEX activity_on_erg ON activity (person) WHERE erg_m IS NOT NULL;
        ALTER TABLE source ADD COLUMN result_id TEXT;
        CREATE INDEX source_by_result ON source (result_id) WHERE result_id IS NOT NULL;
        ALTER TABLE source ADD COLUMN corrected_sport TEXT;
        ALTER TABLE source ADD COLUMN is_sport_assumed INTEGER NOT NULL DEFAULT 0;
        UPDATE source SET is_sport_assumed = 1 WHERE kind = 'ridden';
        """
}
