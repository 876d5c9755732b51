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

    /// In the order in which they were chosen.
    public let devices: [Device]
    /// Whatever turns is then that person's.
    public let hasOnePerson: Bool

    public init(devices: [Device], hasOnePerson: Bool) {
        self.devices = devices
        self.hasOnePerson = hasOnePerson
    }

    /// Whether two can ride at once.
    public var hasRoomForTwo: Bool { devices.count(where: \.mayBeMachine) > 1 }

    /// Nil unless the house has machines of just one sport.
    public var onlySport: Sport? {
        guard sports.count == 1, let only = sports.first else { return nil }
        return only
    }

    /// Of all that can be ridden on. Nil stands for a device that has not said.
    var sports: Set<Sport?> {
        Set(devices.filter { $0.mayBeMachine || isLoose($0) }.map(\.sport))
    }

    public func device(_ id: DeviceID?) -> Device? {
        devices.first { $0.id == id }
    }

    /// Brings each ride's claim up to date. They are given in the order in which they were set up.
    public func settle(_ rides: inout [Claimant], at now: Instant) {
        for index in rides.indices {
            dropUnchosenDevices(of: &rides[index], at: now)
        }
        dropDoubtfulClaims(of: &rides)
        claimMachines(for: &rides)
        claimSensors(for: &rides, at: now)
    }

    private func dropUnchosenDevices(of ride: inout Claimant, at now: Instant) {
        if ride.claim.machine != nil, device(ride.claim.machine)?.mayBeMachine != true {
            ride.claim.machine = nil
            ride.seekingSince = now
        }
        ride.claim.sensors = ride.claim.sensors.filter { device($0).map(isLoose) == true }
    }
}
