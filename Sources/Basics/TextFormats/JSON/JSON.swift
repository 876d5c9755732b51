/// JSON for output. Unlike `JSONEncoder` it keeps keys in order and writes an unknown value as `null`.
public enum JSON: Sendable, ExpressibleByDictionaryLiteral {
    case null
    case bool(Bool)
    case integer(Int)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([(key: String, value: JSON)])

    public init(dictionaryLiteral elements: (String, any JSONConvertible)...) {
        self = .object(elements.map { ($0.0, $0.1.json) })
    }

    public var text: String {
        var text = ""
        write(to: &text)
        return text
    }

    /// The members of both objects, in order.
    public func merging(_ other: JSON) -> JSON {
        guard case .object(let first) = self, case .object(let second) = other else { return self }
        return .object(first + second)
    }

    private func write(to text: inout String) {
        switch self {
        case .null: text += "null"
        case .bool(let value): text += String(value)
        case .integer(let value): text += String(value)
        case .number(let value): text += Int(exactly: value).map(String.init) ?? (value.isFinite ? "\(value)" : "null")
        case .string(let value): Self.write(value, to: &text)
        case .array(let items):
            text += "["
            for (index, item) in items.enumerated() {
                if index > 0 { text += "," }
                item.write(to: &text)
            }
            text += "]"
        case .object(let members):
            text += "{"
            for (index, member) in members.enumerated() {
                if index > 0 { text += "," }
                Self.write(member.key, to: &text)
                text += ":"
                member.value.write(to: &text)
            }
            text += "}"
        }
    }

    private static func write(_ string: String, to text: inout String) {
        text += "\""
        if string.utf8.allSatisfy({ $0 >= 0x20 && $0 < 0x7F && $0 != 0x22 && $0 != 0x5C }) {
            text += string
        } else {
            for scalar in string.unicodeScalars {
                switch scalar.value {
                case 0x22, 0x5C: text += "\\\(scalar)"
                case 0..<0x10: text += "\\u000" + String(scalar.value, radix: 16)
                case 0x10..<0x20, 0x7F..<0xA0: text += "\\u00" + String(scalar.value, radix: 16)
                default: text.unicodeScalars.append(scalar)
                }
            }
        }
        text += "\""
    }
}

public protocol JSONConvertible {
    var json: JSON { get }
}

extension JSON: JSONConvertible { public var json: JSON { self } }
extension Bool: JSONConvertible { public var json: JSON { .bool(self) } }
extension Int: JSONConvertible { public var json: JSON { .integer(self) } }
extension Double: JSONConvertible { public var json: JSON { .number(self) } }
extension String: JSONConvertible { public var json: JSON { .string(self) } }

extension Optional: JSONConvertible where Wrapped: JSONConvertible {
    public var json: JSON { self?.json ?? .null }
}

extension Array: JSONConvertible where Element: JSONConvertible {
    public var json: JSON { .array(map(\.json)) }
}
