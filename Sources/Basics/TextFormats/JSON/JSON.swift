/// JSON for output. Unlike `JSONEncoder` it keeps keys in order and writes an unknown value as `null`.
///
///     let ride: JSON = ["power_w": 250, "cadence_rpm": cadence]
public enum JSON: Sendable, ExpressibleByDictionaryLiteral {
    case null
    case bool(Bool)
    case integer(Int)
    /// Written as `null` unless it is finite.
    case number(Double)
    case string(String)
    case array([JSON])
    case object([(key: String, value: JSON)])

    public init(dictionaryLiteral elements: (String, any JSONConvertible)...) {
        let members = elements.map { key, value in (key: key, value: value.json) }
        self = .object(members)
    }

    /// On one line, with no spaces.
    public var text: String {
        var writer = JSONWriter()
        writer.write(self)
        return writer.text
    }

    /// The members of both objects, in order. Unless both are objects, this value alone.
    public func merging(_ other: JSON) -> JSON {
        guard case .object(let first) = self, case .object(let second) = other else { return self }
        return .object(first + second)
    }
}
