import Quantities

/// Made-up riders who share the road. They follow from the rider's own seconds alone, so a capture replays.
public struct Company: Equatable, Sendable {
    /// The raw values are stored, and sent by forms.
    public enum Kind: String, Sendable {
        /// Holds its power whatever the rider does, and gives no shelter.
        case partner
        /// Can be drafted, and waits for a rider who is dropped.
        case bunch
    }

    /// Where one of them rides.
    public struct Slot: Sendable {
        public let metresBehindLeader: Double
        /// Of the road's middle. The rider's own lane stays free.
        public let metresRight: Double
    }

    public static let wattsPerKilogramRange = 0.5...7.0

    /// The share of the air's drag that is left in a bunch.
    static let shelter = 0.65
    private static let bunchSize = 11
    private static let metresBetweenRiders = 1.9
    /// How far the leader may be ahead of a rider who is to be sheltered.
    private static let shelteringLeads = 1.0...27.0
    private static let droppedMetres = 60.0

    public let kind: Kind
    public let wattsPerKilogram: Double
    /// They weigh what the rider does, so the same W/kg keeps up with them on any grade.
    let watts: Double

    public var slots: [Slot] {
        (0..<(kind == .bunch ? Self.bunchSize : 1)).map { place in
            let metresRight = place.isMultiple(of: 2) ? -0.55 : 1.6
            return Slot(metresBehindLeader: Double(place) * Self.metresBetweenRiders, metresRight: metresRight)
        }
    }

    /// The rider starts near the back of a bunch, with all of it in view.
    var startingLead: Double { kind == .bunch ? 20 : 0 }

    func shelters(riderBehindLeaderBy metres: Double) -> Bool {
        kind == .bunch && Self.shelteringLeads.contains(metres)
    }

    func waits(forRiderBehindLeaderBy metres: Double) -> Bool {
        kind == .bunch && metres > Self.droppedMetres
    }
}

extension Company {
    public init(_ kind: Kind, wattsPerKilogram: Double, riderKilograms: Double) {
        let pace = wattsPerKilogram.clamped(to: Self.wattsPerKilogramRange)
        self.init(kind: kind, wattsPerKilogram: pace, watts: (pace * riderKilograms).rounded())
    }
}
