import Foundation
import Quantities

enum SQLValue: Equatable {
    case null
    case integer(Int)
    case real(Double)
    case text(String)
    case blob([UInt8])
}

protocol SQLBindable {
    var sqlValue: SQLValue { get }
}

extension SQLValue: SQLBindable { var sqlValue: SQLValue { self } }
extension Int: SQLBindable { var sqlValue: SQLValue { .integer(self) } }
extension Bool: SQLBindable { var sqlValue: SQLValue { .integer(self ? 1 : 0) } }
extension Double: SQLBindable { var sqlValue: SQLValue { .real(self) } }
extension String: SQLBindable { var sqlValue: SQLValue { .text(self) } }
extension [UInt8]: SQLBindable { var sqlValue: SQLValue { .blob(self) } }
extension Day: SQLBindable { var sqlValue: SQLValue { .integer(number) } }
extension Watts: SQLBindable { var sqlValue: SQLValue { .integer(value) } }
extension PersonID: SQLBindable { var sqlValue: SQLValue { .integer(rawValue) } }
extension Identifier: SQLBindable { var sqlValue: SQLValue { .text(rawValue) } }

extension Optional: SQLBindable where Wrapped: SQLBindable {
    var sqlValue: SQLValue { self?.sqlValue ?? .null }
}

/// A statement whose interpolated values are bound, and so can never become SQL.
struct SQL: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private(set) var text = ""
    private(set) var values: [SQLValue] = []

    init(stringLiteral literal: StaticString) {
        text = literal.description
    }

    /// For the name of a table or a column of our own schema. Never for text from outside.
    init(name: String) {
        text = name
    }

    /// The parts, with commas between them.
    init(list parts: [SQL]) {
        text = parts.map(\.text).joined(separator: ", ")
        values = parts.flatMap(\.values)
    }

    init(stringInterpolation: SQL) {
        self = stringInterpolation
    }

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ literal: StaticString) {
        text += literal.description
    }

    mutating func appendInterpolation(_ value: (some SQLBindable)?) {
        text += "?"
        values.append(value.sqlValue)
    }

    mutating func appendInterpolation(_ part: SQL) {
        text += part.text
        values += part.values
    }
}
