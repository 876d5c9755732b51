import Activities
import Planning
import Quantities
import Seams
import Workouts

/// Activities, with their samples and the names of their originals. A deleted one is only hidden.
public struct ActivityTable: PersonalTable {
    let tables: PersonalTables

    // MARK: Reading

    /// Newest first. The times are Unix times.
    public func entries(starting times: ClosedRange<Int> = .min ... .max, limit: Int = .max) throws -> [ActivityEntry] {
        try entries(
            where: """
                NOT is_deleted AND start BETWEEN \(times.lowerBound) AND \(times.upperBound)
                ORDER BY start DESC, rowid DESC LIMIT \(limit)
                """
        )
    }

    /// Newest first.
    public func entries(ofWorkout id: WorkoutID) throws -> [ActivityEntry] {
        try entries(where: "NOT is_deleted AND workout_id = \(id) ORDER BY start DESC")
    }

    public func entriesWithDeletedOnes() throws -> [ActivityEntry] {
        try entries(where: "TRUE")
    }

    public func entry(_ id: ActivityID) throws -> ActivityEntry? {
        try entries(where: "NOT is_deleted AND id = \(id)").first
    }

    /// With its samples.
    public func activity(of entry: ActivityEntry) throws -> Activity {
        guard let activity = try activityIfReadable(of: entry) else {
            throw DamagedRecord("The ride's samples are damaged. Restore a backup.")
        }
        return activity
    }

    /// For work that can go on without it. Nil if its samples are damaged.
    public func activityIfReadable(of entry: ActivityEntry) throws -> Activity? {
        let query: SQL = "SELECT samples FROM recording WHERE activity = \(entry.id)"
        let bytes: [UInt8] = try database.first(query) { $0["samples"] } ?? []
        let recording = unreadable.attempt(.samples(entry.id)) { try SamplesBlob.recording(in: bytes) }
        return recording.map { Activity(header: entry.header, recording: $0) }
    }

    /// The copy that was kept with the ride, whatever has become of the library's since.
    public func workout(of entry: ActivityEntry) throws -> Workout? {
        let query: SQL = "SELECT workout FROM recording WHERE activity = \(entry.id) AND workout IS NOT NULL"
        let json: [UInt8]? = try database.first(query) { $0["workout"] }
        return unreadable.decode(WorkoutRecord.self, from: json, orReport: .workoutOfActivity(entry.id))?.workout
    }

    public func originalNames(of entry: ActivityEntry) throws -> [String] {
        try database.all("SELECT name FROM original WHERE activity = \(entry.id) ORDER BY rowid") { $0["name"] }
    }

    /// Only an activity that can set a record has a curve.
    public func powerRecords() throws -> PowerRecords {
        let query: SQL = """
            SELECT start, utc_offset, curve FROM activity
            WHERE person = \(person) AND NOT is_deleted AND length(curve) > 0
            """
        let rides = try database.all(query) { row in
            PowerRecords.Ride(start: row.localStart, curve: CurveBlob.curve(in: row["curve"]))
        }
        return PowerRecords(rides)
    }

    /// When each workout was last ridden.
    public func lastRides() throws -> [WorkoutID: LocalTime] {
        let query: SQL = """
            SELECT workout_id, max(start) AS start, utc_offset FROM activity
            WHERE person = \(person) AND workout_id IS NOT NULL AND NOT is_deleted GROUP BY workout_id
            """
        var times: [WorkoutID: LocalTime] = [:]
        try database.forEachRow(query) { row in
            let workout: WorkoutID = row["workout_id"]
            times[workout] = row.localStart
        }
        return times
    }

    // MARK: Writing

    public func add(_ activity: PackedActivity, workout: Workout? = nil, workoutID: WorkoutID? = nil) throws {
        let columns = ActivityRow.columns(of: activity) + ["person": person, "workout_id": workoutID]
        try database.run("INSERT INTO activity \(columns.forInsert)")

        let recording: Columns = try [
            "activity": activity.header.id,
            "workout": workout.map { try RecordCoding.text(of: WorkoutRecord($0)) },
            "samples": activity.samples,
        ]
        try database.run("INSERT INTO recording \(recording.forInsert)")
    }

    /// Takes the place of the activity with its id, which becomes this person's.
    public func replace(with activity: PackedActivity) throws {
        let id = activity.header.id
        let columns = ActivityRow.columns(of: activity) + ["person": person]
        try database.run("UPDATE activity SET \(columns.forUpdate) WHERE id = \(id)")
        try database.run("UPDATE recording SET samples = \(activity.samples) WHERE activity = \(id)")
    }

    /// Only what the rider writes about it.
    public func saveDescription(in header: ActivityHeader) throws {
        try update(header.id, ["title": header.title, "notes": header.notes, "effort": header.effort])
    }

    /// The FTP, and the figures of the summary that rest on it.
    public func saveScore(of id: ActivityID, ftp: Watts?, summary: Summary) throws {
        try update(id, ["ftp_w": ftp, "intensity": summary.intensity, "tss": summary.stress])
    }

    public func saveWorkoutID(_ workout: WorkoutID?, of id: ActivityID) throws {
        try update(id, ["workout_id": workout])
    }

    public func setDeleted(_ isDeleted: Bool, _ id: ActivityID) throws {
        try update(id, ["is_deleted": isDeleted])
    }

    public func addOriginal(named name: String, to id: ActivityID) throws {
        try database.run("INSERT OR IGNORE INTO original (activity, name) VALUES (\(id), \(name))")
    }

    private func update(_ id: ActivityID, _ columns: Columns) throws {
        try database.run("UPDATE activity SET \(columns.forUpdate) WHERE id = \(id) AND person = \(person)")
    }

    private func entries(where condition: SQL) throws -> [ActivityEntry] {
        try database.all("SELECT * FROM activity WHERE person = \(person) AND \(condition)", ActivityRow.entry)
    }
}
