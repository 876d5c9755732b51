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

    /// It takes the place of any other, and stays switched off if that was.
    public func save(_ ground: Ground, under course: CourseID) throws {
        let bytes = GroundRecord.bytes(of: ground)
        let key: Columns = ["person": person, "course": course]
        let content: Columns = [
            "source": ground.source.rawValue, "size": bytes.count, "content": Deflate.compress(bytes),
        ]
        try database.run(
            "INSERT INTO ground \((key + content).forInsert) ON CONFLICT DO UPDATE SET \(content.forUpdate)")
    }

    public func setUsed(_ isUsed: Bool, under course: CourseID) throws {
        try database.run("UPDATE ground SET is_used = \(isUsed) WHERE course = \(course) AND person = \(person)")
    }

    private func query(of course: CourseID, columns: SQL) -> SQL {
        """
        SELECT \(columns) FROM ground WHERE course = \(course)
        AND (person = \(person) OR person IN (SELECT person FROM course WHERE id = \(course) AND is_shared))
        ORDER BY person <> \(person)
        """
    }
}
