/// A power in whole watts. It has its own type so that no other number can be passed as one.
public struct Watts: Hashable, Comparable, Sendable {
    /// An FTP outside this is a mistake.
    public static let credibleFTP = 30...1000

    public let value: Int

    public init(_ value: Int) {
        self.value = value
    }

    /// Keeps within 32 bits, so that sums of powers cannot overflow.
    public init(rounding value: Double) {
        self.value = Int(Int32(rounding: value))
    }

    /// Rounds to the nearest watt.
    public static func * (lhs: Watts, factor: Double) -> Watts {
        Watts(rounding: Double(lhs.value) * factor)
    }

    /// One power as a share of another.
    public static func / (lhs: Watts, rhs: Watts) -> Double {
        Double(lhs.value) / Double(rhs.value)
    }

    public static func < (lhs: Watts, rhs: Watts) -> Bool {
        lhs.value < rhs.value
    }
}

/// Coded as a bare number.
extension Watts: Codable {
    public init(from decoder: any Decoder) throws {
        value = try Int(Int32(from: decoder))
    }

    public func encode(to encoder: any Encoder) throws {
        try value.encode(to: encoder)
    }
}

extension Watts: CustomStringConvertible {
    /// "250 W".
    public var description: String {
        "\(value) W"
    }
}
