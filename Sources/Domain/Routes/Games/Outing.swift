import Quantities

/// How a course is ridden, and with whom. It stays the same for a whole ride.
///
/// One with nothing set rides as release 1 did, which its captures need.
public struct Outing: Equatable, Sendable {
    /// In a race everyone is this rider, and makes this power at their own FTP.
    private static let racerKilograms = 83.0
    private static let racerWatts = 250.0

    /// The rider slows for bends, and stops at the finish.
    public var brakes = false
    public var company: Company?
    /// The rider's own, in a race by share of FTP.
    public var raceFTP: Watts?
    /// A route's, in order.
    public var climbs: [TimedClimb] = []

    public init() {}

    /// Its times are not the rider's own work, so they count toward no best.
    public var isAided: Bool { company?.kind == .bunch || raceFTP != nil }

    func physics(ofRider own: RoadPhysics) -> RoadPhysics {
        raceFTP == nil ? own : RoadPhysics(kilograms: Self.racerKilograms)
    }

    /// The power that moves a rider who makes that much.
    func watts(fromMeasured watts: Double) -> Double {
        guard let raceFTP else { return watts }
        return watts * Self.racerWatts / Double(max(1, raceFTP.value))
    }
}
