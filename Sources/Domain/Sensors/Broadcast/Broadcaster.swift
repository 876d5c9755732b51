/// Shows the hub to watches and apps as a sensor. Like a `Transport`, it only moves bytes.
///
/// It has numbered *outlets*, from 0. Each is one sensor with an address of its own: an adapter, or a port.
public protocol Broadcaster: Sendable {
    /// Called once, before any request. `deliver` may be called on any thread, but not from within `start` or `send`.
    func start(deliver: @escaping @Sendable (BroadcastEvent) -> Void)
    /// Returns at once.
    func send(_ request: BroadcastRequest)
    /// Returns when every outlet is closed.
    func stop()
}

/// The ways in which a ride is offered. The raw values are stored.
public enum BroadcastChannel: String, CaseIterable, Sendable {
    case bluetooth
    case directConnect = "direct_connect"
}

/// What a broadcaster is asked to do.
public enum BroadcastRequest: Equatable, Sendable {
    /// It keeps trying until the outlet is closed. Without `isOnNetwork`, a socket is for this computer alone.
    case open(outlet: Int, services: [GATTService], isOnNetwork: Bool)
    case close(outlet: Int)
    /// The answer to `adapters`: the address of each outlet's, from the first.
    case useAdapters([String])
    /// Tells all who have subscribed, and is the answer to a read from now on.
    case notify(outlet: Int, GATTID, [UInt8])
    /// Tells that client, and any others that the link cannot keep it from.
    case answer(outlet: Int, BroadcastClient.ID, GATTID, [UInt8])
}

/// What a broadcaster reports.
public enum BroadcastEvent: Equatable, Sendable {
    /// How many outlets it has. Until it says, it has one.
    case outletCount(Int)
    /// In place of a count: the addresses of the Bluetooth adapters that are switched on.
    case adapters([String])
    case state(outlet: Int, OutletState)
    case joined(outlet: Int, BroadcastClient)
    case left(outlet: Int, BroadcastClient.ID)
    /// What has subscribers now. A radio does not always tell who they are.
    case subscribed(outlet: Int, Set<GATTID>)
    case wrote(outlet: Int, BroadcastClient.ID, GATTID, [UInt8])
    /// Whether this computer has each. One that could not be looked for is left out.
    case traps([BluetoothTrap: Bool])
}

/// A watch or an app that is connected to an outlet.
public struct BroadcastClient: Equatable, Sendable {
    /// Its form is the broadcaster's business.
    public struct ID: Hashable, Sendable {
        public let rawValue: String

        public init(_ rawValue: String) {
            self.rawValue = rawValue
        }
    }

    public let id: ID
    /// It is the same when the client connects again.
    public let address: String
    /// For people to read.
    public let name: String

    public init(id: ID, address: String, name: String) {
        self.id = id
        self.address = address
        self.name = name
    }
}

/// Whether an outlet can be found.
public enum OutletState: Equatable, Sendable {
    case starting
    case open(OutletListing)
    /// With a sentence or two on what the rider can do about it.
    case unavailable(advice: String)
}

/// What to look for on a watch or in an app.
public struct OutletListing: Equatable, Sendable {
    public let name: String
    /// The computer's own name, which a client may show once it has connected.
    public var otherName: String?
    public var port: Int?
    /// Why it may not be listed although it is open, and the remedy.
    public var warning: String?

    /// The first outlet has no number, so that most people never see one.
    public init(outlet: Int, on computer: String? = nil) {
        let number = outlet == 0 ? nil : String(outlet + 1)
        name = ["paincave", computer, number].compactMap { $0 }.joined(separator: " ")
    }
}

/// A setting of BlueZ that keeps watches away.
public enum BluetoothTrap: CaseIterable, Sendable {
    /// BlueZ asks a client for its battery's charge. An Apple device then demands pairing, and drops the link.
    case batteryPlugin
    /// BlueZ advertises every 1.28 s unless it is told otherwise, and a watch's short search can miss that.
    case slowAdvertising
}
