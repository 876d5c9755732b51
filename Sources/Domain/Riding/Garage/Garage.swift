import Quantities
import Sensors

/// The house's devices at one moment, and the rules by which rides share them out.
///
/// A device goes to one ride at most. Where it is not clear whose a machine is, nobody gets it, and the screens ask.
public struct Garage: Sendable {
    public struct Device: Sendable {
        public let id: DeviceID
        public let setup: DeviceSetup
        /// Those who have chosen it. With none, it is the house's.
        public let owners: Set<PersonID>
        /// It is connected, and has said what it is.
        public var isReady = false
        public var motion = Motion()
        /// When a ride last let go of it.
        public var freedAt: Instant?

        public init(id: DeviceID, setup: DeviceSetup, owners: Set<PersonID> = []) {
            self.id = id
            self.setup = setup
            self.owners = owners
        }

        public var isMachine: Bool { setup.isMachine(withID: id) }

        public var sport: Sport? { setup.kind?.sport }

        /// One that has never been connected may turn out to be a machine.
        var mayBeMachine: Bool { isMachine || (setup.kind == nil && owners.isEmpty) }
    }

    /// A ride that has waited this much longer than another has been forgotten, and does not stand in its way.
    private static let secondsToBeForgotten = 600.0

    /// In the order in which they were chosen.
    public let devices: [Device]
    /// Whatever turns is then that person's.
    public let isOnePersons: Bool

    public init(devices: [Device], isOnePersons: Bool) {
        self.devices = devices
        self.isOnePersons = isOnePersons
    }

    public var machines: [Device] { devices.filter(\.isMachine) }

    /// Nil unless the house has machines of just one sport.
    public var onlySport: Sport? {
        let sports = Set(devices.filter { $0.mayBeMachine || isLoose($0) }.map(\.sport))
        return sports.count == 1 ? sports.first ?? nil : nil
    }

    public func device(_ id: DeviceID?) -> Device? {
        devices.first { $0.id == id }
    }

    /// Brings each ride's claim up to date. They are given in the order in which they were set up.
    public func settle(_ rides: inout [Claimant], at now: Instant) {
        for index in rides.indices {
            dropForgottenDevices(of: &rides[index], at: now)
        }
        claimMachines(for: &rides)
        claimSensors(for: &rides, at: now)
    }

    /// Those that the ride could take without being told to, whether they are switched on or not.
    public func freeMachines(for ride: Claimant, among rides: [Claimant]) -> [Device] {
        let free = devices.filter { machine in
            machine.mayBeMachine && !rides.contains { $0.claim.machine == machine.id }
        }
        guard let sport = ride.sport else { return free }

        // Someone with only a rower does bike workouts on that.
        let takesAny = !ride.hasBegun && !machines.contains { $0.sport == sport }
        return free.filter { takesAny || $0.sport == nil || $0.sport == sport }
    }

    /// Whether rides that have begun hold all that another could be ridden on.
    public func isFull(with rides: [Claimant]) -> Bool {
        let begun = rides.filter(\.hasBegun)
        guard !begun.isEmpty else { return false }
        return !devices.contains { machine in
            machine.mayBeMachine && !begun.contains { $0.claim.machine == machine.id }
        }
    }

    /// Whether two can ride at once.
    public var hasRoomForTwo: Bool { devices.count(where: \.mayBeMachine) > 1 }

    private func dropForgottenDevices(of ride: inout Claimant, at now: Instant) {
        if ride.claim.machine != nil, device(ride.claim.machine)?.mayBeMachine != true {
            ride.claim.machine = nil
            ride.seekingSince = now
        }
        ride.claim.sensors = ride.claim.sensors.filter { device($0).map(isLoose) == true }
    }

    private func claimMachines(for rides: inout [Claimant]) {
        for index in rides.indices where rides[index].isSeeking {
            let ride = rides[index]
            let free = freeMachines(for: ride, among: rides)
            let uncontested = free.filter { $0.isMachine && $0.isReady && !isContested($0, for: ride, among: rides) }

            let started = uncontested.first { $0.motion.hasStarted(since: ride.seekingSince) }
            let warmingUpOn = uncontested.first { isOnePersons && $0.motion.isTurning }
            // Whoever has just finished on it may still be spinning down.
            let onlyOne = uncontested.first { free.count == 1 && $0.freedAt ?? .zero <= ride.seekingSince }
            rides[index].claim.machine = (started ?? warmingUpOn ?? onlyOne)?.id
        }
    }

    private func isContested(_ machine: Device, for ride: Claimant, among rides: [Claimant]) -> Bool {
        rides.contains { other in
            guard other.person != ride.person, other.isSeeking else { return false }
            let isForgotten = ride.seekingSince.seconds(since: other.seekingSince) > Self.secondsToBeForgotten
            return !isForgotten && freeMachines(for: other, among: rides).contains { $0.id == machine.id }
        }
    }
}
