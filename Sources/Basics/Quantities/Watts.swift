public struct Watts: Hashable, Comparable, Sendable {
    public let value: Int

    public init(_ value: Int) { self.value = value }

    public init(rounding value: Double) { self.value = Int(Int32(rounding: value)) }

    public static func * (lhs: Watts, factor: Double) -> Watts { Watts(rounding: Double(lhs.value) * factor) }

    public static func / (lhs: Watts, rhs: Watts) -> Double { Double(lhs.value) / Double(rhs.value) }

    public static func < (lhs: Watts, rhs: Watts) -> Bool { lhs.value < rhs.value }
}

extension Watts: Codable {
    public init(from decoder: any Decoder) throws { value = try Int(Int32(from: decoder)) }

    public func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }
}

extension Watts: CustomStringConvertible {
    public var description: String { "\(value) W" }
}
