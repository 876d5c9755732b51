import Quantities

/// Any JSON value. True and false are the numbers 1 and 0.
public enum Loose: Decodable, Equatable, Sendable {
    case null
    case number(Double)
    case text(String)
    case list([Loose])
    case object([String: Loose])

    public init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let number = try? value.decode(Double.self) {
            self = .number(number)
        } else if let flag = try? value.decode(Bool.self) {
            self = .number(flag ? 1 : 0)
        } else if let text = try? value.decode(String.self) {
            self = .text(text)
        } else if let list = try? value.decode([Loose].self) {
            self = .list(list)
        } else {
            self = try .object(value.decode([String: Loose].self))
        }
    }

    /// Null for anything but a number, a flag, a string, or a list of them.
    public init(_ value: Any?) {
        switch value {
        case let number as Double: self = .number(number)
        case let number as Int: self = .number(Double(number))
        case let flag as Bool: self = .number(flag ? 1 : 0)
        case let text as String: self = .text(text)
        case let list as [Any]: self = .list(list.map(Loose.init))
        default: self = .null
        }
    }

    /// Null where there is no such member.
    public subscript(key: String) -> Loose {
        members[key] ?? .null
    }

    /// Empty unless this is an object.
    public var members: [String: Loose] {
        guard case .object(let members) = self else { return [:] }
        return members
    }

    /// Empty unless this is a list.
    public var list: [Loose] {
        guard case .list(let list) = self else { return [] }
        return list
    }

    public var number: Double? {
        guard case .number(let number) = self else { return nil }
        return number
    }

    /// The number, rounded.
    public var whole: Int? {
        number.map(Int.init(rounding:))
    }

    public var text: String? {
        guard case .text(let text) = self else { return nil }
        return text
    }

    /// Equal, except that numbers, in lists too, may differ by `tolerance`.
    public func matches(_ other: Loose, within tolerance: Double) -> Bool {
        switch (self, other) {
        case (.number(let first), .number(let second)):
            abs(first - second) <= tolerance
        case (.list(let first), .list(let second)):
            first.elementsEqual(second) { $0.matches($1, within: tolerance) }
        default:
            self == other
        }
    }
}

/// Nil is close to nil alone.
public func isClose(_ value: Double?, to wanted: Double?, within tolerance: Double) -> Bool {
    Loose(value).matches(Loose(wanted), within: tolerance)
}
