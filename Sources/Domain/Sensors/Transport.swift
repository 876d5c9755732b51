/// Moves bytes to and from devices. It knows no packet layout, and it never retries or times out on its own.
public protocol Transport: Sendable {
    /// Called once, before any request. `deliver` may be called on any thread.
    func start(deliver: @escaping @Sendable (TransportEvent) -> Void)
    /// Returns at once. Any answer comes as an event.
    func send(_ request: TransportRequest)
}

/// What a transport is asked to do.
public enum TransportRequest: Equatable, Sendable {
    /// Starts or stops looking for devices.
    case scan(Bool)
    /// Answered by `connected` or `disconnected`, or never: the caller keeps the time.
    case connect(DeviceID)
    /// Also cancels an attempt to connect. Answered by `disconnected`.
    case disconnect(DeviceID)
    /// Answered by `completed`. Callers send one at a time to each device.
    case perform(DeviceID, GATTOperation)

    /// Nil for a request that concerns no one device.
    public var device: DeviceID? {
        switch self {
        case .scan: nil
        case .connect(let device), .disconnect(let device), .perform(let device, _): device
        }
    }
}

/// What a transport reports.
public enum TransportEvent: Equatable, Sendable {
    case radio(RadioState)
    /// A device is in range. Repeated while a scan goes on.
    case seen(Advertisement)
    /// The link is up, and the device is being asked what it has, which can take over half a minute.
    case discovering(DeviceID)
    /// The device's characteristics are known. It comes again if they change, and all subscriptions are then void.
    case connected(DeviceID, characteristics: Set<GATTID>)
    /// Why a link could not be made, in words for the rider. `disconnected` follows.
    case failed(DeviceID, reason: String)
    /// The link has ended, or could not be made.
    case disconnected(DeviceID)
    /// A notification, an indication, or the value of a read.
    case packet(DeviceID, GATTID, [UInt8])
    case completed(DeviceID, GATTOperation, succeeded: Bool)

    /// Nil for news of the radio.
    public var device: DeviceID? {
        switch self {
        case .radio: nil
        case .seen(let advertisement): advertisement.device
        case .discovering(let device), .connected(let device, _), .failed(let device, _), .disconnected(let device),
            .packet(let device, _, _), .completed(let device, _, _):
            device
        }
    }
}

/// One thing to do to one characteristic of a connected device.
public enum GATTOperation: Hashable, Sendable {
    /// Turns on notifications or indications, which then come as `packet` events.
    case subscribe(GATTID)
    case unsubscribe(GATTID)
    /// The value comes as a `packet` event.
    case read(GATTID)
    case write(GATTID, [UInt8])

    public var characteristic: GATTID {
        switch self {
        case .subscribe(let id), .unsubscribe(let id), .read(let id), .write(let id, _): id
        }
    }
}

/// Whether a transport can be used.
public enum RadioState: Equatable, Sendable {
    case starting
    case ready
    /// With a sentence or two on what the rider can do about it.
    case unavailable(advice: String)
}
