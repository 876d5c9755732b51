import Quantities

extension Identifier: JSONConvertible {
    public var json: JSON { .string(rawValue) }
}

extension PersonID: JSONConvertible {
    public var json: JSON { .integer(rawValue) }
}
