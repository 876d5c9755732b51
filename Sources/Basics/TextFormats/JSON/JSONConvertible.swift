/// A value that may stand in a ``JSON`` literal.
public protocol JSONConvertible {
    var json: JSON { get }
}

extension JSON: JSONConvertible {
    public var json: JSON { self }
}

extension Bool: JSONConvertible {
    public var json: JSON { .bool(self) }
}

extension Int: JSONConvertible {
    public var json: JSON { .integer(self) }
}

extension Double: JSONConvertible {
    public var json: JSON { .number(self) }
}

extension String: JSONConvertible {
    public var json: JSON { .string(self) }
}

extension Optional: JSONConvertible where Wrapped: JSONConvertible {
    public var json: JSON { self?.json ?? .null }
}

extension Array: JSONConvertible where Element: JSONConvertible {
    public var json: JSON { .array(map(\.json)) }
}
