import Planning
import Quantities
import Workouts

extension HistorySchema {
    static let seventh = Migration(name: "0007 a coach") { database in
        try database.execute(script: coachTables)
        try giveWorkoutsTheirTypes(in: database)
    }

    private static let coachTables = """
        ALTER TABLE person ADD COLUMN threshold_hr_bpm INTEGER;
        ALTER TABLE activity ADD COLUMN ascent_m REAL;
        ALTER TABLE activity ADD COLUMN outline BLOB NOT NULL DEFAULT x'';
        ALTER TABLE workout DROP COLUMN zone;
        ALTER TABLE workout ADD COLUMN type TEXT NOT NULL DEFAULT 'endurance';

        CREATE TABLE coached_plan (
            person INTEGER NOT NULL REFERENCES person,
            id TEXT NOT NULL,
            last_day INTEGER NOT NULL CHECK (abs(last_day) < 1e7),
            content TEXT NOT NULL,
            PRIMARY KEY (person, id)) STRICT;

        CREATE TABLE fetched_ride (
            person INTEGER NOT NULL REFERENCES person,
            intervals_id TEXT NOT NULL,
            PRIMARY KEY (person, intervals_id)) STRICT;
        """

    /// One that cannot be read is reported when it is opened.
    private static func giveWorkoutsTheirTypes(in database: Database) throws {
        let query: SQL = """
            SELECT id, content, (SELECT CAST(value AS INTEGER) FROM measurement
                WHERE person = workout.person AND kind IN ('ftp_w', 'starting_ftp_w')
                ORDER BY kind = 'ftp_w' DESC, day DESC) AS ftp_w
            FROM workout
            """
        let cards = try database.all(query) { row -> WorkoutCard? in
            guard let record = try? RecordCoding.decode(WorkoutRecord.self, from: row["content"]) else { return nil }
            let ftp: Watts? = row["ftp_w"]
            let ftps = SportFTPs(ftp.map { [.cycling: $0] } ?? [:])
            return WorkoutCard(LibraryEntry(id: row["id"], workout: record.workout), ftps: ftps)
        }
        for case let card? in cards {
            try database.run(
                "UPDATE workout SET type = \(card.type.rawValue), words = \(card.searchText) WHERE id = \(card.id)")
        }
    }
}
