/// Values to write, each beside its column's name.
struct Columns: ExpressibleByDictionaryLiteral {
    private struct Column: Equatable {
        let name: String
        let value: SQLValue
    }

    private var columns: [Column]

    init(dictionaryLiteral elements: (StaticString, any SQLBindable)...) {
        columns = elements.map { name, value in Column(name: name.description, value: value.sqlValue) }
    }

    static func + (first: Columns, second: Columns) -> Columns {
        var both = first
        both.columns += second.columns
        return both
    }

    var isEmpty: Bool { columns.isEmpty }

    /// Those that the other lacks, or has another value for.
    func differing(from other: Columns) -> Columns {
        var changed = self
        changed.columns.removeAll(where: other.columns.contains)
        return changed
    }

    /// "(a, b) VALUES (1, 2)".
    var forInsert: SQL {
        let names = SQL(list: columns.map { SQL(name: $0.name) })
        let values = SQL(list: columns.map { "\($0.value)" })
        return "(\(names)) VALUES (\(values))"
    }

    /// "a = 1, b = 2".
    var forUpdate: SQL {
        SQL(list: columns.map { "\(SQL(name: $0.name)) = \($0.value)" })
    }
}
