internal import CSQLite
import Foundation
import Quantities

/// The row that a statement stands on, read by column name: `row["np_w"]`.
///
/// The schema is strict, so a column holds the type that is asked for. Only an optional tells NULL from zero.
final class Row {
    private struct Lookup {
        /// A literal is known again by its address.
        let name: UnsafePointer<UInt8>
        let column: Int32
    }

    /// A name that was asked for and is not in the result. The statement then fails.
    private(set) var missingColumn: StaticString?

    private let statement: OpaquePointer
    private let names: [UnsafePointer<CChar>?]
    // What the rows so far have been asked for, in order. Only `column(named:)` touches them, once for each cell.
    @exclusivity(unchecked) private var lookups: [Lookup] = []
    @exclusivity(unchecked) private var nextLookup = 0

    init(_ statement: OpaquePointer) {
        self.statement = statement
        names = (0..<sqlite3_column_count(statement)).map { sqlite3_column_name(statement, $0) }
    }

    subscript<Value: ColumnValue>(name: StaticString) -> Value {
        Value(Cell(statement: statement, column: column(named: name)))
    }

    /// Each row is mostly read as the one before it was, so the search begins after the last name asked for.
    private func column(named name: StaticString) -> Int32 {
        let address = name.utf8Start
        for _ in lookups.indices {
            let lookup = lookups[nextLookup]
            nextLookup = nextLookup + 1 < lookups.count ? nextLookup + 1 : 0
            if lookup.name == address {
                return lookup.column
            }
        }
        guard let column = firstColumn(spelled: address) else {
            missingColumn = name
            return 0
        }
        lookups.append(Lookup(name: address, column: column))
        nextLookup = 0
        return column
    }

    private func firstColumn(spelled name: UnsafePointer<UInt8>) -> Int32? {
        let wanted = UnsafeRawPointer(name).assumingMemoryBound(to: CChar.self)
        let index = names.firstIndex { $0.map { strcmp($0, wanted) == 0 } ?? false }
        return index.map(Int32.init)
    }
}

/// One column of one row.
struct Cell {
    let statement: OpaquePointer
    let column: Int32

    var isNull: Bool { sqlite3_column_type(statement, column) == SQLITE_NULL }

    /// Valid until the statement steps on.
    fileprivate var bytes: UnsafeRawBufferPointer {
        let start = sqlite3_column_blob(statement, column)
        return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
    }
}

protocol ColumnValue {
    init(_ cell: Cell)
}

extension Int: ColumnValue {
    init(_ cell: Cell) { self = Int(sqlite3_column_int64(cell.statement, cell.column)) }
}

extension Double: ColumnValue {
    init(_ cell: Cell) { self = sqlite3_column_double(cell.statement, cell.column) }
}

extension Bool: ColumnValue {
    init(_ cell: Cell) { self = Int(cell) != 0 }
}

extension String: ColumnValue {
    init(_ cell: Cell) { self.init(decoding: cell.bytes, as: UTF8.self) }
}

extension [UInt8]: ColumnValue {
    init(_ cell: Cell) { self.init(cell.bytes) }
}

extension Day: ColumnValue {
    init(_ cell: Cell) { self.init(number: Int(cell)) }
}

extension Watts: ColumnValue {
    init(_ cell: Cell) { self.init(rounding: Double(cell)) }
}

extension PersonID: ColumnValue {
    init(_ cell: Cell) { self.init(rawValue: Int(cell)) }
}

extension Identifier: ColumnValue {
    init(_ cell: Cell) { self.init(rawValue: String(cell)) }
}

extension Optional: ColumnValue where Wrapped: ColumnValue {
    init(_ cell: Cell) { self = cell.isNull ? nil : Wrapped(cell) }
}
