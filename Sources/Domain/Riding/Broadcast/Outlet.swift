import Quantities
import Sensors

/// One sensor that the hub shows: who is connected to it, and whose ride it carries.
///
/// It tells every subscriber the same, so it carries one ride at a time, and keeps to that ride until it ends.
public struct Outlet: Sendable {
    /// A client that is back within this time has had a dropout, and has not stopped.
    static let secondsOfDropout = 30.0

    public var state = OutletState.starting
    public var sensor = BikeSensor()
    /// What has subscribers.
    public var subscriptions: Set<GATTID> = []
    /// In the order in which they came.
    public private(set) var clients: [ConnectedClient] = []
    /// Whose ride it carries.
    public private(set) var rider: PersonID?

    private var lastRider: PersonID?
    /// The addresses that heard `lastRider`, and when each was last listening. They may still be recording.
    private var audience: [String: Instant] = [:]

    public init() {}

    public var isListenedTo: Bool { !subscriptions.isEmpty }

    /// Someone takes the power, and it is not just apps that steer. A radio does not always tell who it is.
    public var hasWatch: Bool {
        let areAllApps = !clients.isEmpty && clients.allSatisfy(\.control.wantsToSteer)
        return subscriptions.contains(.cyclingPowerMeasurement) && !areAllApps
    }

    // MARK: Whose ride

    /// `riders` are those with a seat here who have a ride on a bike, in the order in which they set it up.
    ///
    /// It does not pass to someone else by itself while a watch that heard the last rider is still there.
    public mutating func settle(among riders: [PersonID], at now: Instant) {
        noteAudience(at: now)
        if let rider, riders.contains(rider) { return }

        rider = nil
        if let next = riders.first(where: { audience.isEmpty || $0 == lastRider }) {
            hand(to: next)
        }
    }

    public mutating func hand(to newRider: PersonID) {
        rider = newRider
        lastRider = newRider
    }

    private mutating func noteAudience(at now: Instant) {
        audience = audience.filter { now.seconds(since: $0.value) < Self.secondsOfDropout }
        guard isListenedTo else { return }

        let unknownListener = ""
        let addresses = clients.isEmpty ? [unknownListener] : clients.map(\.client.address)
        for address in addresses where rider != nil || audience[address] != nil {
            audience[address] = now
        }
    }

    // MARK: Clients

    /// One that is here already may have told its name since.
    public mutating func join(_ client: BroadcastClient, number: Int) {
        if let index = clients.firstIndex(where: { $0.client.id == client.id }) {
            clients[index].client = client
        } else {
            clients.append(ConnectedClient(client: client, number: number))
        }
    }

    public mutating func remove(_ id: BroadcastClient.ID) {
        clients.removeAll { $0.client.id == id }
    }

    /// Returns the answers.
    public mutating func take(_ bytes: [UInt8], writtenTo characteristic: GATTID, by id: BroadcastClient.ID)
        -> [BikeSensor.Notification]
    {
        guard let index = clients.firstIndex(where: { $0.client.id == id }) else { return [] }
        return clients[index].control.take(bytes, writtenTo: characteristic)
    }
}

/// A watch or an app, for as long as it stays connected.
public struct ConnectedClient: Sendable {
    public fileprivate(set) var client: BroadcastClient
    /// It rises with each that connects to the hub.
    public let number: Int
    public fileprivate(set) var control = AppControl()
}
