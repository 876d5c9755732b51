import Quantities
import Sensors

/// The devices that a ride has taken for good. It keeps them through a dropout, and through a crash.
public struct Claim: Equatable, Sendable {
    public var machine: DeviceID?
    /// Those that are fitted to no machine in particular, and have shown that they are on this one.
    public var sensors: Set<DeviceID>

    public init(machine: DeviceID? = nil, sensors: Set<DeviceID> = []) {
        self.machine = machine
        self.sensors = sensors
    }
}

/// A live ride, as far as it bears on which devices it gets.
public struct Claimant: Sendable {
    /// A power meter wakes sooner than the trainer under it.
    private static let secondsForMachineToFollowSensors = 60

    public let person: PersonID
    public var claim: Claim
    /// Nil where any will do, as for a free ride that has not begun.
    public let sport: Sport?
    public let secondsRidden: Int
    /// Since when it has had no machine.
    public var seekingSince: Instant
    /// The rider has said that the machine is theirs.
    public var hasPicked = false
    /// The one whose heart rate it has been recording.
    public var strap: DeviceID?

    public init(person: PersonID, claim: Claim, sport: Sport?, secondsRidden: Int, seekingSince: Instant) {
        self.person = person
        self.claim = claim
        self.sport = sport
        self.secondsRidden = secondsRidden
        self.seekingSince = seekingSince
    }

    /// It has no machine, and is not being ridden on sensors alone.
    public var isSeeking: Bool {
        claim.machine == nil && (claim.sensors.isEmpty || secondsRidden < Self.secondsForMachineToFollowSensors)
    }

    var hasBegun: Bool { secondsRidden > 0 }
}
