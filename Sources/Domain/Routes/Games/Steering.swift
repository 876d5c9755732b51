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

        /// The gentlest turn to its side, if the crossing offers a choice and has one.
        func way(among ways: [WayOn]) -> WayOn? {
            guard ways.count > 1 else { return nil }
            let turns = ways.filter { side.isTurnedTo(byDegreesLeft: $0.degreesLeft) }
            return side == .left ? turns.last : turns.first
        }
    }
}
