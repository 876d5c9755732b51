/// The UUID of a Bluetooth service or characteristic.
public struct GATTID: Hashable, Sendable {
    /// A UUID's head is its first group of digits, and its tail is all the rest.
    private static let headLength = 8
    private static let sixteenBitLength = 4
    private static let sixteenBitPadding = "0000"
    private static let standardTail = "-0000-1000-8000-00805f9b34fb"
    private static let vendorPrefixLength = 4
    private static let vendorTails = [
        "ce06": "-43e5-11e4-916c-0800200c9a66",  // Concept2
        "6e40": "-b5a3-f393-e0a9-e50e24dcca9e",  // Tacx
        "a026": "-0a7d-4ab3-97fa-f1500f9feb8b",  // Wahoo
    ]

    /// All 128 bits, in lower case, as BlueZ and Web Bluetooth want it.
    public let full: String

    /// Takes the 16-bit form ("2AD2"), the first group of a known maker's UUID ("CE060031"), or all of it.
    public init(_ text: String) {
        var uuid = text.lowercased()
        if uuid.count == Self.sixteenBitLength {
            uuid = Self.sixteenBitPadding + uuid
        }
        if uuid.count == Self.headLength {
            uuid += Self.tail(after: uuid)
        }
        full = uuid
    }

    /// The shortest form that `init` reads back.
    public var short: String {
        let head = String(full.prefix(Self.headLength))
        guard full == head + Self.tail(after: head) else { return full }
        guard head.hasPrefix(Self.sixteenBitPadding) else { return head.uppercased() }
        return head.suffix(Self.sixteenBitLength).uppercased()
    }

    private static func tail(after head: String) -> String {
        let vendor = String(head.prefix(vendorPrefixLength))
        return vendorTails[vendor] ?? standardTail
    }
}

extension GATTID: ExpressibleByStringLiteral {
    public init(stringLiteral text: String) {
        self.init(text)
    }
}

extension GATTID: Codable {
    public init(from decoder: any Decoder) throws {
        try self.init(String(from: decoder))
    }

    public func encode(to encoder: any Encoder) throws {
        try short.encode(to: encoder)
    }
}
