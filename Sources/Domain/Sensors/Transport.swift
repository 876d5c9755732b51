/// Names a device to the transport that found it. Its form is that transport's business.
public struct DeviceID: RawRepresentable, Hashable, Codable, Sendable, ExpressibleByStringLiteral {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public init(stringLiteral text: String) { rawValue = text }
}

public struct Advertisement: Equatable, Sendable {
    public var device: DeviceID
    public var name: String?
    /// dBm.
    public var signal: Int?
    public var services: Set<GATTID>

    /// Phones take a new address every few minutes, and so come back as another device.
    public var mayChangeAddress: Bool

    public init(device: DeviceID, name: String?, signal: Int?, services: Set<GATTID>, mayChangeAddress: Bool = false) {
        self.mayChangeAddress = mayChangeAddress
        self.device = device
        self.name = name
        self.signal = signal
        self.services = services
    }
}

public enum RadioState: Equatable, Sendable {
    case starting, ready
    /// With a sentence or two on what the rider can do about it.
    case unavailable(advice: String)
}

public enum GATTOperation: Hashable, Sendable {
    case subscribe(GATTID)
    /// The value comes as a `packet` event.
    case read(GATTID)
    case write(GATTID, [UInt8])

    public var characteristic: GATTID {
        switch self {
        case .subscribe(let id), .read(let id), .write(let id, _): id
        }
    }
}

public enum TransportRequest: Equatable, Sendable {
    case scan(Bool)
    /// Answered by `connected` or `disconnected`, or never: the caller keeps the time.
    case connect(DeviceID)
    /// Also cancels an attempt to connect. Answered by `disconnected`.
    case disconnect(DeviceID)
    /// Answered by `completed`. Callers send one at a time to each device.
    case perform(DeviceID, GATTOperation)

    public var device: DeviceID? {
        switch self {
        case .scan: nil
        case .connect(let device), .disconnect(let device), .perform(let device, _): device
        }
    }
}

public enum TransportEvent: Equatable, Sendable {
    case radio(RadioState)
    case seen(Advertisement)
    case connected(DeviceID, characteristics: Set<GATTID>)
    case disconnected(DeviceID)
    case packet(DeviceID, GATTID, [UInt8])
    case completed(DeviceID, GATTOperation, succeeded: Bool)
}

/// Moves bytes to and from devices. It knows no packet layout, and it never retries or times out on its own.
public protocol Transport: Sendable {
    func start(deliver: @escaping @Sendable (TransportEvent) -> Void)
    /// Returns at once.
    func send(_ request: TransportRequest)
}
