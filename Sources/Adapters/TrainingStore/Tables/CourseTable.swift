import Activities
import Foundation
import Quantities
import Routes
import Seams
import ZlibCodec

/// A person's routes and cities, those that others share, and what their rides achieved on any course.
/// A deleted course is only hidden.
public struct CourseTable: PersonalTable {
    private struct Damaged: Error {}

    private static let mostContentBytes = 1_000_000_000

    let tables: PersonalTables

    /// The person's own come first, and of each the newest. Two people can have the same one, and it is listed once.
    public func cards() throws -> [CourseCard] {
        let query: SQL = """
            SELECT id, kind, name, metres, ascent_m, \(Sharing.columns) FROM course
            WHERE (person = \(person) OR is_shared) AND NOT is_deleted ORDER BY person <> \(person), rowid DESC
            """
        var listed: Set<CourseID> = []
        let cards = try database.all(query) { row in
            var card = CourseCard(
                id: row["id"],
                kind: CourseCard.Kind(rawValue: row["kind"]) ?? .route,
                name: row["name"],
                metres: row["metres"],
                ascentMetres: row["ascent_m"]
            )
            card.sharing = Sharing(row, seenBy: person)
            return card
        }
        return cards.filter { listed.insert($0.id).inserted }
    }

    public func route(_ id: CourseID) throws -> Route? {
        try content(RouteRecord.self, of: id, kind: .route)?.route
    }

    public func city(_ id: CourseID) throws -> City? {
        try content(CityRecord.self, of: id, kind: .city)?.city
    }

    /// False if the person has it already. A deleted one comes back, with all that was ridden on it.
    public func add(_ route: Route) throws -> Bool {
        try add(CourseCard(route, id: route.id), content: RouteRecord(route))
    }

    public func add(_ city: City) throws -> Bool {
        try add(CourseCard(city, id: city.id), content: CityRecord(city))
    }

    public func setDeleted(_ isDeleted: Bool, _ id: CourseID) throws {
        try database.run("UPDATE course SET is_deleted = \(isDeleted) WHERE id = \(id) AND person = \(person)")
    }

    public func setShared(_ isShared: Bool, _ id: CourseID) throws {
        try database.run("UPDATE course SET is_shared = \(isShared) WHERE id = \(id) AND person = \(person)")
    }

    // MARK: Results

    public func addResult(of journey: Journey, on course: CourseID, activity: ActivityID) throws {
        let columns: Columns = try [
            "activity": activity,
            "course": course,
            "finish_s": journey.finishSeconds,
            "score": journey.city?.courier?.score,
            "deliveries": journey.city?.courier?.deliveries,
            "lit": RecordCoding.text(of: journey.city?.newlyLit ?? []),
        ]
        try database.run("INSERT OR REPLACE INTO course_result \(columns.forInsert)")
    }

    public func removeResult(of activity: ActivityID) throws {
        try database.run("DELETE FROM course_result WHERE activity = \(activity)")
    }

    /// Of the rides of that origin that are not deleted, oldest first.
    public func results(on course: CourseID, origin: Origin) throws -> [CourseResult] {
        let query: SQL = """
            SELECT id, start, utc_offset, finish_s, score, deliveries FROM \(rides(on: course, origin: origin))
            AND NOT is_deleted ORDER BY start
            """
        return try database.all(query) { row in
            CourseResult(
                activityID: row["id"],
                start: row.localStart,
                finishSeconds: row["finish_s"],
                score: row["score"],
                deliveries: row["deliveries"]
            )
        }
    }

    /// By all the rides of that origin, deleted or not.
    public func litStreets(in city: CourseID, origin: Origin) throws -> Set<Int> {
        var lit: Set<Int> = []
        try database.forEachRow("SELECT id, lit FROM \(rides(on: city, origin: origin))") { row in
            let streets = unreadable.decode([Int].self, from: row["lit"], orReport: .litStreets(row["id"]))
            lit.formUnion(streets ?? [])
        }
        return lit
    }

    private func rides(on course: CourseID, origin: Origin) -> SQL {
        """
        course_result JOIN activity ON id = activity
        WHERE course = \(course) AND person = \(person) AND origin = \(origin.rawValue)
        """
    }

    // MARK: Content

    private func add(_ card: CourseCard, content record: some Encodable) throws -> Bool {
        let json = try Array(JSONEncoder().encode(record))
        let content: Columns = ["size": json.count, "content": Deflate.compress(json)]
        let description: Columns = [
            "id": card.id,
            "person": person,
            "kind": card.kind.rawValue,
            "name": card.name,
            "metres": card.metres,
            "ascent_m": card.ascentMetres,
        ]
        // The message about a damaged course says to import it again.
        if try isDamaged(card) {
            try database.run("UPDATE course SET \(content.forUpdate) WHERE id = \(card.id) AND person = \(person)")
            try setDeleted(false, card.id)
            return true
        }
        let changed = try database.run(
            """
            INSERT INTO course \((description + content).forInsert)
            ON CONFLICT DO UPDATE SET is_deleted = 0 WHERE is_deleted
            """
        )
        return changed > 0
    }

    /// False also if the person has no such course.
    public func isDamaged(_ card: CourseCard) throws -> Bool {
        let query: SQL = "SELECT kind, size, content FROM course WHERE id = \(card.id) AND person = \(person)"
        let isDamaged = try database.first(query) { row in
            unreadable.attempt(.course(card.id)) { try Self.checkContent(of: row) } == nil
        }
        return isDamaged ?? false
    }

    /// Throws if it cannot be read.
    static func checkContent(of row: Row) throws {
        let json = try expanded(row["content"], size: row["size"])
        if CourseCard.Kind(rawValue: row["kind"]) == .city {
            _ = try RecordCoding.decode(CityRecord.self, from: json)
        } else {
            _ = try RecordCoding.decode(RouteRecord.self, from: json)
        }
    }

    private func content<Record: Decodable>(
        _ type: Record.Type,
        of id: CourseID,
        kind: CourseCard.Kind
    ) throws -> Record? {
        let query: SQL = """
            SELECT size, content FROM course
            WHERE id = \(id) AND kind = \(kind.rawValue) AND (person = \(person) OR (is_shared AND NOT is_deleted))
            ORDER BY person <> \(person)
            """
        return try database.first(query) { row in
            guard let record = record(type, of: id, in: row) else {
                throw DamagedRecord("That route or city is damaged. Import it again, or delete it in Settings.")
            }
            return record
        }
    }

    /// Nil if it cannot be read.
    private func record<Record: Decodable>(_ type: Record.Type, of id: CourseID, in row: Row) -> Record? {
        unreadable.attempt(.course(id)) {
            try RecordCoding.decode(type, from: Self.expanded(row["content"], size: row["size"]))
        }
    }

    private static func expanded(_ content: [UInt8], size: Int) throws -> [UInt8] {
        guard size <= mostContentBytes, let json = Deflate.expand(content, to: size) else { throw Damaged() }
        return json
    }
}
