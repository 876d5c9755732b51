import Quantities
import Routes
import Seams
import ZlibCodec

/// The land under a person's routes and cities, and under those that others share.
public struct GroundTable: PersonalTable {
    private struct Damaged: Error {}

    private static let mostBytes = 100_000_000

    let tables: PersonalTables

    /// Nil if there is none, if it is switched off, or if it cannot be read: the place is then ridden without.
    public func ground(under course: CourseID) throws -> Ground? {
        let found = try database.first(query(of: course, columns: "source, is_used, size, content")) { row -> Ground? in
            guard row["is_used"] else { return nil }
            return unreadable.attempt(.ground(course)) {
                let size: Int = row["size"]
                guard size <= Self.mostBytes, let bytes = Deflate.expand(row["content"], to: size) else {
                    throw Damaged()
                }
                return try GroundRecord.ground(in: bytes, source: Ground.Source(rawValue: row["source"]) ?? .files)
            }
        }
        return found ?? nil
    }

    /// Nil if it has none.
    public func status(under course: CourseID) throws -> GroundStatus? {
        try database.first(query(of: course, columns: "source, is_used")) { row in
            GroundStatus(source: Ground.Source(rawValue: row["source"]) ?? .files, isUsed: row["is_used"])
        }
    }

    /// It takes the place of any other, and stays switched off if that was. `flat` is the route without heights that
    /// the course was made from, if any.
    public func save(_ ground: Ground, under course: CourseID, madeFrom flat: CourseID?) throws {
        let bytes = GroundRecord.bytes(of: ground)
        let identity: Columns = ["person": person, "course": course, "flat_course": flat]
        let content: Columns = [
            "source": ground.source.rawValue,
            "is_deleted": false,
            "size": bytes.count,
            "content": Deflate.compress(bytes),
        ]
        try database.run(
            """
            INSERT INTO ground \((identity + content).forInsert)
            ON CONFLICT DO UPDATE SET \(content.forUpdate), flat_course = coalesce(excluded.flat_course, flat_course)
            """
        )
    }

    public func setUsed(_ isUsed: Bool, under course: CourseID) throws {
        try database.run("UPDATE ground SET is_used = \(isUsed) WHERE course = \(course) AND person = \(person)")
    }

    public func setDeleted(_ isDeleted: Bool, under course: CourseID) throws {
        try database.run("UPDATE ground SET is_deleted = \(isDeleted) WHERE course = \(course) AND person = \(person)")
    }

    /// The route that was made from that flat one, deleted or not. Nil also if its ground was taken back.
    public func hillyCopy(of flat: CourseID) throws -> CourseID? {
        let query: SQL =
            "SELECT course FROM ground WHERE flat_course = \(flat) AND person = \(person) AND NOT is_deleted"
        return try database.first(query) { $0["course"] }
    }

    public func flatOriginal(of course: CourseID) throws -> CourseID? {
        let query: SQL = """
            SELECT flat_course FROM ground WHERE course = \(course) AND person = \(person) AND flat_course IS NOT NULL
            """
        return try database.first(query) { $0["flat_course"] }
    }

    private func query(of course: CourseID, columns: SQL) -> SQL {
        """
        SELECT \(columns) FROM ground WHERE course = \(course) AND NOT is_deleted
        AND (person = \(person) OR person IN (SELECT person FROM course WHERE id = \(course) AND is_shared))
        ORDER BY person <> \(person)
        """
    }
}
