import People
import Riding
import Sensors

/// Everything that a screen shows of one person's ride, or of the hub while they have none.
public struct HubSnapshot: Sendable {
    public internal(set) var ride: RideSnapshot
    /// The rider, whose units are used.
    public let person: Person
    /// Nil when there is no ride.
    public internal(set) var ticket: RideTicket?
    public internal(set) var radio = RadioState.ready
    /// The house's, and the person's own.
    public internal(set) var devices: [DeviceStatus] = []
    /// Nil unless it is a live ride.
    public internal(set) var machine: MachineView?
    /// Nil while all is well.
    public internal(set) var storageProblem: StorageProblem?
    /// The person's ride that ended last, if it was kept.
    public internal(set) var lastRide: RideTicket?
    /// Everyone's, this one too.
    public internal(set) var rideCount = 0
    public internal(set) var isHouseShared = false
    /// The names of those who are not pedalling yet. Nil unless the ride waits to start together with others.
    public internal(set) var ridersAwaited: [String]?
    /// Of the channels that the person has switched on.
    public internal(set) var broadcasts: [BroadcastStatus] = []
    public internal(set) var steering = AppSteering.State.own
    /// The others of the house who are on the same route, or in the same city.
    public internal(set) var fellowRiders: [FellowRider] = []

    init(ride: RideSnapshot, person: Person) {
        self.ride = ride
        self.person = person
    }

    /// The watches and apps that get this person's ride.
    public var ownClients: [BroadcastStatus.Client] {
        broadcasts.filter { $0.carrying == .ownRide || $0.carrying == .ownPedalling }.flatMap(\.clients)
    }

    /// What to do, if it is the hub's own Bluetooth that keeps the device away.
    public func radioProblem(for device: DeviceStatus) -> String? {
        guard case .unavailable(let advice) = radio else { return nil }
        guard device.state != .connected, !device.isRelayedByBrowser, !device.isOnNetwork else { return nil }
        return advice
    }
}

/// How a live ride stands with its machine.
public struct MachineView: Sendable {
    public enum Search: Sendable {
        /// It takes the machine that starts.
        case waitingForStart
        /// Pedalling will not show which is whose.
        case mustPick
        /// None that it could take is connected.
        case allAsleep
        case allTaken
    }

    /// Nil until it has claimed one.
    public let own: DeviceStatus?
    /// The house's.
    public let machineCount: Int
    /// Nil unless its monitor is to be programmed.
    public let programming: ProgrammingState?
    /// The workout has more steps than the monitor takes.
    public let isProgramOnePiece: Bool
    /// Nil once it has something to be ridden on.
    public internal(set) var search: Search?
    /// One that it uses, or the only one that it could use, and that is not connected.
    public internal(set) var missing: DeviceStatus?
}

/// The last write of a ride failed. What was ridden is kept in memory, and tried again.
public struct StorageProblem: Sendable {
    /// The cause and the remedy.
    public let message: String
    /// Those that are over, and wait to go into the history.
    public let finishedRides: [RideTicket]
}
