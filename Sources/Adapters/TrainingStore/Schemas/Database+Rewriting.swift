extension Database {
    /// For a migration: reads each JSON value of a column as one record, and writes it as another. A value that
    /// cannot be read stays as it is, and is reported when something needs it.
    func rewrite<Old: Decodable, New: Encodable>(_ column: SQL, of table: SQL, _ convert: (Old) -> New) throws {
        let rows: [Int] = try all("SELECT rowid AS number FROM \(table) WHERE \(column) IS NOT NULL") { $0["number"] }
        for row in rows {
            let json: [UInt8]? = try first("SELECT \(column) AS json FROM \(table) WHERE rowid = \(row)") { $0["json"] }
            guard let json, let old = try? RecordCoding.decode(Old.self, from: json) else { continue }
            let text = try RecordCoding.text(of: convert(old))
            try run("UPDATE \(table) SET \(column) = \(text) WHERE rowid = \(row)")
        }
    }
}
