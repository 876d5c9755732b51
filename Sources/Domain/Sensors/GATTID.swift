/// The UUID of a Bluetooth service or characteristic.
public struct GATTID: Hashable, Sendable {
    private static let standardTail = "-0000-1000-8000-00805f9b34fb"
    private static let vendorTails = [
        "ce06": "-43e5-11e4-916c-0800200c9a66", "6e40": "-b5a3-f393-e0a9-e50e24dcca9e",
        "a026": "-0a7d-4ab3-97fa-f1500f9feb8b",
    ]

    /// All 128 bits, in lower case, as BlueZ and Web Bluetooth want it.
    public let full: String

    /// Takes the 16-bit form ("2AD2"), the first group of a known maker's UUID ("CE060031"), or all of it.
    public init(_ text: String) {
        let text = text.lowercased()
        let head = text.count == 4 ? "0000" + text : text
        full = head.count == 8 ? head + Self.tail(after: head) : head
    }

    /// The shortest form that `init` reads back.
    public var short: String {
        let head = String(full.prefix(8))
        guard full == head + Self.tail(after: head) else { return full }
        return (head.hasPrefix("0000") ? String(head.suffix(4)) : head).uppercased()
    }

    private static func tail(after head: String) -> String { vendorTails[String(head.prefix(4))] ?? standardTail }
}

extension GATTID: ExpressibleByStringLiteral {
    public init(stringLiteral text: String) { self.init(text) }
}

extension GATTID: Codable {
    public init(from decoder: any Decoder) throws { try self.init(String(from: decoder)) }

    public func encode(to encoder: any Encoder) throws { try short.encode(to: encoder) }
}
