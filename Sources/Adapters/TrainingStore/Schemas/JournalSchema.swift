import DataFiles
import Quantities
import Riding

/// `live.sqlite`.
enum JournalSchema {
    static func migrations(in folder: DataFolder) -> [Migration] {
        let second = Migration(name: "0002 tickets as columns, riders by uid, explicit records") { database in
            try database.execute(script: ticketColumns)
            try nameRiders(database, folder: folder)
            try database.execute(script: "ALTER TABLE ride DROP COLUMN ticket")
            try database.rewrite("plan", of: "ride") { (record: RidePlanRecord) in RidePlanRecord(record.plan) }
            try database.rewrite("value", of: "progress") { (record: RideProgressRecord) in
                RideProgressRecord(record.progress)
            }
        }
        return [first, second, third, fourth, fifth]
    }

    static let first = Migration(
        name: "0001 first release",
        sql: """
            CREATE TABLE ride (
                number INTEGER PRIMARY KEY AUTOINCREMENT,
                id TEXT NOT NULL UNIQUE,
                ticket TEXT NOT NULL,
                plan TEXT NOT NULL,
                state TEXT NOT NULL CHECK (state IN ('open', 'finished', 'filed'))) STRICT;

            CREATE TABLE progress (
                ride INTEGER PRIMARY KEY REFERENCES ride ON DELETE CASCADE,
                value TEXT NOT NULL) STRICT;

            CREATE TABLE entry (
                id INTEGER PRIMARY KEY,
                ride INTEGER NOT NULL REFERENCES ride ON DELETE CASCADE,
                first_sample INTEGER NOT NULL,
                samples BLOB NOT NULL,
                capture TEXT NOT NULL) STRICT;
            """
    )

    private static let third = Migration(
        name: "0003 the uptime at a ride's start, and the source of its FTP",
        sql: """
            ALTER TABLE ride ADD COLUMN boot_id TEXT;
            ALTER TABLE ride ADD COLUMN opened_at_uptime_ms INTEGER;
            ALTER TABLE ride ADD COLUMN ftp_source TEXT;
            """
    )

    private static let fourth = Migration(
        name: "0004 the devices that a ride has claimed",
        sql: """
            ALTER TABLE ride ADD COLUMN machine TEXT;
            ALTER TABLE ride ADD COLUMN sensors TEXT;
            """
    )

    private static let fifth = Migration(
        name: "0005 how long a watch listened",
        sql: "ALTER TABLE ride ADD COLUMN on_watch_s INTEGER NOT NULL DEFAULT 0;"
    )

    private static let ticketColumns = """
        ALTER TABLE ride ADD COLUMN person_uid TEXT NOT NULL DEFAULT 'unknown';
        ALTER TABLE ride ADD COLUMN person_name TEXT NOT NULL DEFAULT 'Unknown rider';
        ALTER TABLE ride ADD COLUMN origin TEXT;
        ALTER TABLE ride ADD COLUMN opened_at_ms INTEGER;
        ALTER TABLE ride ADD COLUMN utc_offset INTEGER;
        ALTER TABLE ride ADD COLUMN workout_id TEXT;
        ALTER TABLE ride ADD COLUMN course_id TEXT;
        ALTER TABLE ride ADD COLUMN ftp_w INTEGER;
        ALTER TABLE ride ADD COLUMN weight_kg REAL;

        UPDATE ride SET
            origin = CAST(json_extract(ticket, '$.origin') AS TEXT),
            opened_at_ms = CAST(json_extract(ticket, '$.openedAt') AS INTEGER),
            utc_offset = CAST(json_extract(ticket, '$.utcOffset') AS INTEGER),
            workout_id = CAST(json_extract(ticket, '$.workoutID') AS TEXT),
            course_id = CAST(json_extract(ticket, '$.courseID') AS TEXT),
            ftp_w = CAST(json_extract(ticket, '$.ftp') AS INTEGER),
            weight_kg = CAST(json_extract(ticket, '$.weightKilograms') AS REAL)
        WHERE json_valid(ticket);
        """

    /// A ride whose rider the history cannot name keeps the default, and is filed under that name.
    private static func nameRiders(_ database: Database, folder: DataFolder) throws {
        guard try database.hasRow("SELECT 1 FROM ride") else { return }
        for (number, rider) in try NumberedPeople.read(in: folder) {
            try database.run(
                """
                UPDATE ride SET person_uid = \(rider.uid), person_name = \(rider.name)
                WHERE iif(json_valid(ticket), json_extract(ticket, '$.personID'), NULL) = \(number)
                """
            )
        }
    }
}
