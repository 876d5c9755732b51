import Foundation
import Quantities
import Routes
import Seams
import ZlibCodec

/// A person's routes and cities, and those that others share. A deleted course is only hidden.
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
        try add(CourseCard(route, id: route.id), content: Self.columns(of: RouteRecord(route)))
    }

    public func add(_ city: City) throws -> Bool {
        try add(CourseCard(city, id: city.id), content: Self.columns(of: CityRecord(city)))
    }

    /// The one that has the same streets.
    public func replace(with city: City) throws {
        try replaceContent(of: city.id, with: Self.columns(of: CityRecord(city)))
    }

    /// It changes with the stored course and with its ground, because deflated data ends in its own checksum.
    public func revision(of id: CourseID) throws -> String {
        let query: SQL = """
            SELECT hex(substr(content, -4)) AS checksum FROM course WHERE id = \(id)
            UNION ALL SELECT hex(substr(content, -4)) FROM ground WHERE course = \(id) AND is_used AND NOT is_deleted
            """
        return try database.all(query) { $0["checksum"] as String }.joined()
    }

    /// As anyone has stored it, deleted or not. Nil if it cannot be read.
    func anyCity(_ id: CourseID) throws -> City? {
        let query: SQL = "SELECT size, content FROM course WHERE id = \(id) AND kind = 'city'"
        return try database.all(query) { record(CityRecord.self, of: id, in: $0)?.city }.compactMap { $0 }.first
    }

    public func setDeleted(_ isDeleted: Bool, _ id: CourseID) throws {
        try database.run("UPDATE course SET is_deleted = \(isDeleted) WHERE id = \(id) AND person = \(person)")
    }

    public func setShared(_ isShared: Bool, _ id: CourseID) throws {
        try database.run("UPDATE course SET is_shared = \(isShared) WHERE id = \(id) AND person = \(person)")
    }

    // MARK: Content

    private static func columns(of record: some Encodable) throws -> Columns {
        let json = try Array(JSONEncoder().encode(record))
        return ["size": json.count, "content": Deflate.compress(json)]
    }

    private func replaceContent(of id: CourseID, with content: Columns) throws {
        try database.run("UPDATE course SET \(content.forUpdate) WHERE id = \(id) AND person = \(person)")
    }

    private func add(_ card: CourseCard, content: Columns) throws -> Bool {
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
            try replaceContent(of: card.id, with: content)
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
