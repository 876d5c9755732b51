import Activities
import Quantities
import Riding
import Routes
import Seams

/// What a person's rides achieved on any course.
///
/// `finish_s` is the time of a ride's first lap. `lit` has the numbers of the streets that it lit in its own city, and
/// `lit_ways` the same by the map's ids, which any import of that place understands.
public struct CourseResultTable: PersonalTable {
    /// A race begins for all at once, but someone who is not pedalling yet starts a moment later.
    private static let secondsToSetOff = 60

    let tables: PersonalTables

    /// A ride on no course has none.
    public func add(of ride: FinishedRide) throws {
        guard let course = ride.ticket.courseID, let journey = ride.journey else { return }
        let columns: Columns = try [
            "activity": ride.ticket.id,
            "course": course,
            "finish_s": journey.laps.first?.finishSeconds,
            "later_laps": RecordCoding.text(of: journey.laps.dropFirst().map(LapTimeRecord.init)),
            "aid": ride.outing.aid?.rawValue,
            "score": journey.city?.courier?.score,
            "deliveries": journey.city?.courier?.deliveries,
            "lit": RecordCoding.text(of: journey.city?.newlyLit ?? []),
            "lit_ways": RecordCoding.text(of: ride.newlyLitStretches.map(WayStretchRecord.init)),
        ]
        try database.run("INSERT OR REPLACE INTO course_result \(columns.forInsert)")
    }

    public func remove(of activity: ActivityID) throws {
        try database.run("DELETE FROM course_result WHERE activity = \(activity)")
    }

    /// Of the rides of that origin that are not deleted, oldest first.
    public func results(on course: CourseID, origin: Origin) throws -> [CourseResult] {
        try results(where: "course = \(course) AND origin = \(origin.rawValue) ORDER BY start")
    }

    /// By anyone.
    public func hasAny(on course: CourseID) throws -> Bool {
        try database.hasRow("SELECT 1 FROM course_result WHERE course = \(course)")
    }

    public func result(of activity: ActivityID) throws -> CourseResult? {
        try results(where: "id = \(activity)").first
    }

    /// That of the newest ride on a course.
    public func latest(origin: Origin) throws -> CourseResult? {
        try results(where: "origin = \(origin.rawValue) ORDER BY start DESC LIMIT 1").first
    }

    /// Of all who set off in that race, as far as they have saved their rides.
    public func standings(in race: CourseResult) throws -> [RaceStanding] {
        let query: SQL = """
            SELECT (SELECT name FROM person WHERE id = activity.person) AS name, finish_s
            FROM course_result JOIN activity ON id = activity
            WHERE course = \(race.courseID) AND aid = 'race' AND NOT is_deleted
            AND abs(start - \(race.start.unixTime)) <= \(Self.secondsToSetOff)
            """
        return try database.all(query) { RaceStanding(name: $0["name"], finishSeconds: $0["finish_s"]) }
    }

    // MARK: Lit streets

    /// By all the rides of that origin in that very city, deleted or not.
    public func litStreets(in city: CourseID, origin: Origin) throws -> Set<Int> {
        let query: SQL = "SELECT id, lit FROM \(rides) AND course = \(city) AND origin = \(origin.rawValue)"
        return try Set(database.all(query) { litStreets(in: $0) }.joined())
    }

    /// By all the rides of that origin anywhere, deleted or not.
    public func litStretches(origin: Origin) throws -> [WayStretch] {
        let query: SQL = "SELECT id, lit_ways FROM \(rides) AND origin = \(origin.rawValue) AND lit_ways <> '[]'"
        return try Array(database.all(query) { litStretches(in: $0) }.joined())
    }

    /// Finds, by where they lie, the ways of this map that anyone has lit in a city that was stored without its ways.
    public func keyOlderLitStreets(to map: StreetMap) throws {
        let cities: [CourseID] = try database.all("SELECT DISTINCT course FROM course_result WHERE lit <> '[]'") {
            $0["course"]
        }
        for id in cities {
            guard let older = try tables.courses.anyCity(id)?.streets, !older.knowsItsWays else { continue }
            let query: SQL = "SELECT activity AS id, lit, lit_ways FROM course_result WHERE course = \(id)"
            let rides = try database.all(query) { row in
                (id: row["id"] as ActivityID, streets: litStreets(in: row), stretches: litStretches(in: row))
            }
            let found = map.stretches(lyingOnStreets: rides.map(\.streets), of: older)
            for (ride, stretches) in zip(rides, found) {
                let known = Set(ride.stretches)
                let all = ride.stretches + stretches.filter { !known.contains($0) }
                let text = try RecordCoding.text(of: all.map(WayStretchRecord.init))
                try database.run("UPDATE course_result SET lit_ways = \(text) WHERE activity = \(ride.id)")
            }
        }
    }

    // MARK: Rows

    private var rides: SQL { "course_result JOIN activity ON id = activity WHERE person = \(person)" }

    private func results(where condition: SQL) throws -> [CourseResult] {
        let query: SQL = """
            SELECT id, course, start, utc_offset, finish_s, later_laps, aid, score, deliveries, lit
            FROM \(rides) AND NOT is_deleted AND \(condition)
            """
        return try database.all(query) { row in
            let later = unreadable.decode([LapTimeRecord].self, from: row["later_laps"], orReport: .laps(row["id"]))
            var result = CourseResult(activityID: row["id"], courseID: row["course"], start: row.localStart)
            result.laps = [LapTime(startSeconds: 0, finishSeconds: row["finish_s"])] + (later ?? []).map(\.lap)
            result.aid = (row["aid"] as String?).flatMap(Outing.Aid.init)
            result.score = row["score"]
            result.deliveries = row["deliveries"]
            result.newStreetCount = litStreets(in: row).count
            return result
        }
    }

    private func litStreets(in row: Row) -> [Int] {
        unreadable.decode([Int].self, from: row["lit"], orReport: .litStreets(row["id"])) ?? []
    }

    private func litStretches(in row: Row) -> [WayStretch] {
        let records = unreadable.decode(
            [WayStretchRecord].self, from: row["lit_ways"], orReport: .litStreets(row["id"]))
        return records?.map(\.stretch) ?? []
    }
}
