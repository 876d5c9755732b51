import Foundation
import Quantities

enum SQLValue {
    case null
    case integer(Int)
    case real(Double)
    case text(String)
    case blob([UInt8])
}

protocol SQLBindable {
    var sqlValue: SQLValue { get }
}

extension Int: SQLBindable { var sqlValue: SQLValue { .integer(self) } }
extension Bool: SQLBindable { var sqlValue: SQLValue { .integer(self ? 1 : 0) } }
extension Double: SQLBindable { var sqlValue: SQLValue { .real(self) } }
extension String: SQLBindable { var sqlValue: SQLValue { .text(self) } }
extension [UInt8]: SQLBindable { var sqlValue: SQLValue { .blob(self) } }
extension Day: SQLBindable { var sqlValue: SQLValue { .integer(number) } }

/// A statement whose interpolated values are bound, and so can never become SQL.
struct SQL: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private(set) var text = ""
    private(set) var values: [SQLValue] = []

    init(stringLiteral literal: StaticString) { text = literal.description }

    /// Never for text from outside.
    init(ownSchemaText: String) { text = ownSchemaText }
    init(stringInterpolation: SQL) { self = stringInterpolation }

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ literal: StaticString) { text += literal.description }

    mutating func appendInterpolation(_ value: (some SQLBindable)?) {
        text += "?"
        values.append(value?.sqlValue ?? .null)
    }

    mutating func appendInterpolation(_ part: SQL) {
        text += part.text
        values += part.values
    }

    /// Keys are sorted, so that equal values give equal text.
    mutating func appendInterpolation(json value: (some Encodable)?) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        try appendInterpolation(value.map { try String(decoding: encoder.encode($0), as: UTF8.self) })
    }
}
