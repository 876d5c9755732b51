/// Names a device to the transport that found it. Its form is that transport's business.
public struct DeviceID: RawRepresentable, Hashable, Codable, Sendable, ExpressibleByStringLiteral {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(stringLiteral text: String) {
        rawValue = text
    }
}

/// What a device in range says of itself before it is connected.
public struct Advertisement: Equatable, Sendable {
    public var device: DeviceID
    public var name: String?
    /// The signal's strength in dBm. Nil where the transport cannot tell.
    public var signal: Int?
    /// May be incomplete or empty: some consoles list none.
    public var services: Set<GATTID>
    /// Phones take a new address every few minutes, and so come back as another device.
    public var mayChangeAddress: Bool

    public init(device: DeviceID, name: String?, signal: Int?, services: Set<GATTID>, mayChangeAddress: Bool = false) {
        self.device = device
        self.name = name
        self.signal = signal
        self.services = services
        self.mayChangeAddress = mayChangeAddress
    }
}
