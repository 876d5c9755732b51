import Quantities

/// How a course is ridden, and with whom. It stays the same for a whole ride.
///
/// One with nothing set rides as release 1 did, which its captures need.
public struct Outing: Equatable, Sendable {
    /// What keeps a ride's times and score from counting toward a best. The raw values are stored.
    public enum Aid: String, Sendable {
        case bunch
        case race
    }

    /// In a race everyone is this rider, and makes this power at their own FTP.
    private static let racerKilograms = 83.0
    private static let racerWatts = 250.0

    /// The rider slows for bends, stops at the finish, and begins a new lap on coming back to the start.
    public var brakes = false
    public var company: Company?
    /// The rider's own, in a race by share of FTP.
    public var raceFTP: Watts?
    /// A route's, in order.
    public var climbs: [TimedClimb] = []

    public init() {}

    /// Nil if its times are the rider's own work.
    public var aid: Aid? {
        if raceFTP != nil { return .race }
        return company?.kind == .bunch ? .bunch : nil
    }

    public var isAided: Bool { aid != nil }

    func physics(ofRider own: RoadPhysics) -> RoadPhysics {
        raceFTP == nil ? own : RoadPhysics(kilograms: Self.racerKilograms)
    }

    /// The power that moves a rider who makes that much.
    func watts(fromMeasured watts: Double) -> Double {
        guard let raceFTP else { return watts }
        return watts * Self.racerWatts / Double(max(1, raceFTP.value))
    }
}
