import Routes
import ZlibCodec

/// The `.hgt` files that a person has brought in. They are kept for places that come later.
public struct HeightFileTable: PersonalTable {
    let tables: PersonalTables

    public func has(_ square: DegreeSquare) throws -> Bool {
        try database.hasRow("SELECT 1 FROM height_file WHERE \(isOf(square)) AND NOT is_deleted")
    }

    /// Nil also if it cannot be read.
    public func file(of square: DegreeSquare) throws -> HGTFile? {
        let query: SQL = "SELECT size, content FROM height_file WHERE \(isOf(square)) AND NOT is_deleted"
        let bytes = try database.first(query) { row in
            Deflate.expand(row["content"], to: min(row["size"], HGTFile.mostBytes)) ?? []
        }
        return bytes.flatMap { try? HGTFile(name: square.name, bytes: $0) }
    }

    /// It takes the place of another of that square. False if it is there already.
    public func add(_ file: HGTFile) throws -> Bool {
        let key: Columns = ["person": person, "square": file.square.name]
        let content: Columns = ["is_deleted": false, "size": file.bytes.count, "content": Deflate.compress(file.bytes)]
        let changed = try database.run(
            """
            INSERT INTO height_file \((key + content).forInsert)
            ON CONFLICT DO UPDATE SET \(content.forUpdate) WHERE is_deleted OR content <> excluded.content
            """
        )
        return changed > 0
    }

    public func setDeleted(_ isDeleted: Bool, _ square: DegreeSquare) throws {
        try database.run("UPDATE height_file SET is_deleted = \(isDeleted) WHERE \(isOf(square))")
    }

    private func isOf(_ square: DegreeSquare) -> SQL { "person = \(person) AND square = \(square.name)" }
}
