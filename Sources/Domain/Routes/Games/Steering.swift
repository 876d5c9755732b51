extension CityRide {
    /// What a rider can say about the way.
    public enum Steering: Equatable, Sendable {
        /// One exit further to the left; with none there, the next chance to turn that way.
        case left
        /// The same, to the right.
        case right
        /// Takes that exit, if the next junction has it.
        case exit(Leg)
        case autopilot(Bool)
    }

    enum Side {
        case left
        case right

        /// A gentler bend is no answer to a rider who asks to turn.
        private static let leastTurnDegrees = 30.0

        /// From one exit to its neighbour on this side. Exits are listed from left to right.
        var step: Int {
            switch self {
            case .left: -1
            case .right: 1
            }
        }

        func isTurnedTo(byDegreesLeft degrees: Double) -> Bool {
            switch self {
            case .left: degrees > Self.leastTurnDegrees
            case .right: degrees < -Self.leastTurnDegrees
            }
        }
    }

    /// A turn that was asked for where there was none to take.
    struct Wish: Equatable {
        private static let metresToKeep = 200.0

        let side: Side
        /// Ridden since it was made.
        var metres = 0.0

        var hasLapsed: Bool { metres > Self.metresToKeep }

        /// The gentlest turn to its side, if the junction offers a choice and has one.
        func exit(after leg: Leg, in map: StreetMap) -> Leg? {
            let exits = map.exits(after: leg)
            guard exits.count > 1 else { return nil }
            let turns = exits.filter { side.isTurnedTo(byDegreesLeft: map.turn(from: leg, to: $0)) }
            return side == .left ? turns.last : turns.first
        }
    }
}
