import Quantities
import Sensors

/// One sensor that the hub shows: who is connected to it, and whose ride it carries.
///
/// It tells every subscriber the same, so it carries one ride at a time, and keeps to that ride until it ends.
public struct Outlet: Sendable {
    public var state = OutletState.starting
    public var sensor = BikeSensor()
    /// What has subscribers.
    public var subscriptions: Set<GATTID> = []
    /// In the order in which they came.
    public private(set) var clients: [ConnectedClient] = []
    /// Whose ride it carries.
    public private(set) var rider: PersonID?

    /// They rode while it carried someone else, whose watch may still be recording.
    private var passedOver: Set<PersonID> = []

    public init() {}

    public var isListenedTo: Bool { !subscriptions.isEmpty }

    /// Someone takes the power, and not all who are connected are apps that steer.
    public var hasWatch: Bool {
        subscriptions.contains(.cyclingPowerMeasurement) && clients.contains { !$0.control.wantsToSteer }
    }

    // MARK: Whose ride

    /// `riders` are those with a seat here who have a ride on a bike, in the order in which they set it up.
    public mutating func settle(among riders: [PersonID]) {
        passedOver.formIntersection(isListenedTo ? riders : [])
        if let rider, riders.contains(rider) {
            passedOver.formUnion(riders.filter { $0 != rider })
        } else {
            rider = riders.first { !passedOver.contains($0) }
        }
    }

    /// At that rider's word.
    public mutating func hand(to newRider: PersonID) {
        rider = newRider
        passedOver.remove(newRider)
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
