/// mDNS, by which programs on a network find each other.
public protocol ServiceDirectory: Sendable {
    /// Announces these in place of any earlier ones, and keeps trying. `report` is told what hinders it, with the
    /// remedy, and nil once nothing does.
    func announce(_ services: [AnnouncedService], report: @escaping @Sendable (String?) -> Void)
    /// Tells of each service of that type every few seconds, until `stopBrowsing`.
    func browse(type: String, found: @escaping @Sendable (FoundService) -> Void)
    func stopBrowsing()
    /// Returns once nothing is announced any longer.
    func withdrawAll()
}

/// One of our own services.
public struct AnnouncedService: Equatable, Sendable {
    public let name: String
    /// Such as "_http._tcp".
    public let type: String
    /// A name in ".local". It is announced too, with the addresses.
    public let host: String
    public let port: Int
    /// Each is "key=value".
    public let text: [String]
    /// It is announced on these interfaces alone.
    public let addresses: [InterfaceAddress]

    public init(name: String, type: String, host: String, port: Int, text: [String], addresses: [InterfaceAddress]) {
        self.name = name
        self.type = type
        self.host = host
        self.port = port
        self.text = text
        self.addresses = addresses
    }
}

/// One of this computer's IPv4 addresses.
public struct InterfaceAddress: Equatable, Sendable {
    /// The system's number for the interface.
    public let index: Int
    public let address: String
    public let isLoopback: Bool

    public init(index: Int, address: String, isLoopback: Bool) {
        self.index = index
        self.address = address
        self.isLoopback = isLoopback
    }
}

/// Someone else's service.
public struct FoundService: Equatable, Sendable {
    public let name: String
    /// IPv4.
    public let address: String
    public let port: Int

    public init(name: String, address: String, port: Int) {
        self.name = name
        self.address = address
        self.port = port
    }
}
