import Activities
import Physiology
import Planning
import Quantities
import Seams

/// Activities as they were last worked out, and the sources that each is made of. A deleted one is only hidden.
public struct ActivityTable: PersonalTable {
    /// One of an activity's sources.
    public struct Link: Equatable, Sendable {
        public let source: ActivityID
        /// The Unix times that the activity has of it. Nil is all.
        public let window: Range<Int>?

        public init(source: ActivityID, window: Range<Int>? = nil) {
            self.source = source
            self.window = window
        }
    }

    let tables: PersonalTables

    // MARK: Reading

    /// Newest first. The times are Unix times.
    public func entries(starting times: ClosedRange<Int> = .min ... .max, limit: Int = .max) throws -> [ActivityEntry] {
        try entries(starting: times, limit: limit) { $0 }
    }

    /// What `transform` makes of each. Entries are large, so a list of thousands is better not made first.
    public func entries<Value>(
        starting times: ClosedRange<Int>, limit: Int = .max, as transform: (ActivityEntry) -> Value
    )
        throws -> [Value]
    {
        let condition: SQL = """
            NOT is_deleted AND start BETWEEN \(times.lowerBound) AND \(times.upperBound)
            ORDER BY start DESC, rowid DESC LIMIT \(limit)
            """
        return try database.all(selection(where: condition)) { transform(ActivityRow.entry(in: $0)) }
    }

    /// Newest first.
    public func entries(ofWorkout id: WorkoutID) throws -> [ActivityEntry] {
        try entries(where: "NOT is_deleted AND workout_id = \(id) ORDER BY start DESC")
    }

    public func entriesWithDeletedOnes() throws -> [ActivityEntry] {
        try entries(where: "TRUE")
    }

    /// Newest first.
    public func deletedEntries() throws -> [ActivityEntry] {
        try entries(where: "is_deleted ORDER BY start DESC")
    }

    public func entry(_ id: ActivityID) throws -> ActivityEntry? {
        try entries(where: "NOT is_deleted AND id = \(id)").first
    }

    /// Of the activities that the source goes into, oldest first.
    public func ids(madeFrom source: ActivityID, isDeleted: Bool = false) throws -> [ActivityID] {
        let query: SQL = """
            SELECT id FROM activity_source CROSS JOIN activity ON id = activity
            WHERE source = \(source) AND person = \(person) AND is_deleted = \(isDeleted) ORDER BY start
            """
        return try database.all(query) { $0["id"] }
    }

    /// The main source comes first.
    public func links(of id: ActivityID) throws -> [Link] {
        let query: SQL = """
            SELECT source, window_start, window_end FROM activity_source JOIN activity ON id = activity
            WHERE activity = \(id) AND person = \(person) ORDER BY rank
            """
        return try database.all(query) { row in
            guard let start: Int = row["window_start"], let end: Int = row["window_end"], start <= end else {
                return Link(source: row["source"])
            }
            return Link(source: row["source"], window: start..<end)
        }
    }

    /// As they were last worked out, whosever it is.
    public func figures(of id: ActivityID) throws -> ActivityFigures? {
        try database.first("SELECT * FROM activity WHERE id = \(id)", ActivityRow.figures)
    }

    public func outline(of id: ActivityID) throws -> PowerOutline? {
        try database.first("SELECT outline FROM activity WHERE id = \(id) AND person = \(person)") { row in
            OutlineBlob.outline(in: row["outline"])
        }
    }

    /// Only an activity that can set a record has a curve.
    public func powerRecords(in sport: Sport) throws -> PowerRecords {
        let query: SQL = """
            SELECT start, utc_offset, curve FROM activity
            WHERE person = \(person) AND NOT is_deleted AND sport = \(sport.rawValue) AND length(curve) > 0
            """
        let rides = try database.all(query) { row in
            PowerRecords.Ride(start: row.localStart, curve: CurveBlob.curve(in: row["curve"]))
        }
        return PowerRecords(rides)
    }

    public func ergRecords(in sport: Sport) throws -> ErgRecords {
        let query: SQL = """
            SELECT id, start, utc_offset, erg_m, erg_bests FROM activity
            WHERE person = \(person) AND NOT is_deleted AND sport = \(sport.rawValue) AND erg_m IS NOT NULL
            """
        let entries = try database.all(query) { row in
            ActivityRow.ergFigures(in: row).map { ErgRecords.Entry(id: row["id"], start: row.localStart, figures: $0) }
        }
        return ErgRecords(entries.compactMap { $0 }, sport: sport)
    }

    /// Of all that are not deleted.
    public func sports() throws -> Set<Sport> {
        let query: SQL = "SELECT DISTINCT sport FROM activity WHERE person = \(person) AND NOT is_deleted"
        return try Set(database.all(query) { Sport(rawValue: $0["sport"]) ?? .other })
    }

    public func hasAnyOnErg() throws -> Bool {
        try database.hasRow("SELECT 1 FROM activity WHERE person = \(person) AND erg_m IS NOT NULL LIMIT 1")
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

    /// Adds it, or takes the place of the one with its id, which becomes this person's and is shown.
    public func save(_ header: ActivityHeader, figures: ActivityFigures, workoutID: WorkoutID?, links: [Link]) throws {
        let rest: Columns = ["person": person, "workout_id": workoutID, "is_deleted": false]
        let columns = ActivityRow.columns(of: header, figures: figures) + rest
        try database.run(
            "INSERT INTO activity \(columns.forInsert) ON CONFLICT (id) DO UPDATE SET \(columns.forUpdate)")
        try setLinks(links, of: header.id)
    }

    public func setLinks(_ links: [Link], of id: ActivityID) throws {
        try database.run("DELETE FROM activity_source WHERE activity = \(id)")
        for (rank, link) in links.enumerated() {
            let columns: Columns = [
                "activity": id,
                "source": link.source,
                "rank": rank,
                "window_start": link.window?.lowerBound,
                "window_end": link.window?.upperBound,
            ]
            try database.run("INSERT INTO activity_source \(columns.forInsert)")
        }
    }

    /// The header's FTPs, and the figures of the summary that rest on them.
    public func saveScore(of header: ActivityHeader, summary: Summary) throws {
        let columns: Columns = [
            "ftp_w": header.ftp,
            "ftp_source": header.ftpSource?.rawValue,
            "ridden_ftp_w": header.riddenWith?.watts,
            "ridden_ftp_source": header.riddenWith?.source.rawValue,
            "intensity": summary.intensity,
            "tss": summary.stress,
        ]
        try database.run("UPDATE activity SET \(columns.forUpdate) WHERE id = \(header.id) AND person = \(person)")
    }

    public func hide(_ id: ActivityID) throws {
        try database.run("UPDATE activity SET is_deleted = 1 WHERE id = \(id) AND person = \(person)")
    }

    /// For one whose sources have gone into others. They stay.
    public func remove(_ id: ActivityID) throws {
        try database.run("DELETE FROM activity WHERE id = \(id) AND person = \(person)")
    }

    private func entries(where condition: SQL) throws -> [ActivityEntry] {
        try database.all(selection(where: condition), ActivityRow.entry)
    }

    private func selection(where condition: SQL) -> SQL {
        "SELECT * FROM activity WHERE person = \(person) AND \(condition)"
    }
}
