internal import CSQLite
import Foundation
import Quantities

/// Gives a result's columns from left to right. The schema is strict, so a column has the type that is asked for.
struct Row {
    private let statement: OpaquePointer
    private var column: Int32 = 0

    init(_ statement: OpaquePointer) { self.statement = statement }

    mutating func optionalInt() -> Int? { next { Int(sqlite3_column_int64($0, $1)) } }
    mutating func optionalDouble() -> Double? { next(sqlite3_column_double) }
    mutating func optionalText() -> String? { optionalBytes().map { String(decoding: $0, as: UTF8.self) } }

    mutating func optionalBytes() -> [UInt8]? {
        next {
            Array(UnsafeRawBufferPointer(start: sqlite3_column_blob($0, $1), count: Int(sqlite3_column_bytes($0, $1))))
        }
    }

    mutating func int() -> Int { optionalInt() ?? 0 }
    mutating func bool() -> Bool { int() != 0 }
    mutating func day() -> Day { Day(number: int()) }
    mutating func text() -> String { optionalText() ?? "" }
    mutating func bytes() -> [UInt8] { optionalBytes() ?? [] }

    mutating func json<Value: Decodable>(_ type: Value.Type = Value.self) throws -> Value {
        try JSONDecoder().decode(type, from: Data(optionalBytes() ?? Array("null".utf8)))
    }

    mutating func optionalJSON<Value: Decodable>() throws -> Value? {
        try optionalBytes().map { try JSONDecoder().decode(Value.self, from: Data($0)) }
    }

    private mutating func next<Value>(_ read: (OpaquePointer?, Int32) -> Value) -> Value? {
        defer { column += 1 }
        return sqlite3_column_type(statement, column) == SQLITE_NULL ? nil : read(statement, column)
    }
}
