import Quantities
import Sensors

/// What the house knows of a device, also while that is switched off.
public struct DeviceSetup: Equatable, Sendable {
    /// The raw values are stored.
    public enum Role: String, Sendable {
        /// A whole bike, trainer or Concept2 machine.
        case machine
        /// A power meter, or a speed or cadence sensor.
        case sensor
        case strap
    }

    /// What a device shows of itself.
    public struct Kind: Equatable, Sendable {
        public let role: Role
        /// Nil for a strap, and for a monitor that has not said which machine it is on.
        public let sport: Sport?

        public init(role: Role, sport: Sport?) {
            self.role = role
            self.sport = sport
        }
    }

    public static let longestLabel = 40

    /// Nil until it has been connected.
    public var kind: Kind?
    /// The name that the house has given it.
    public var label: String?
    /// The machine that a sensor is on. Its own id makes it a bike by itself. Nil leaves it to paincave.
    public var fittedTo: DeviceID?
    /// A Concept2 monitor is given each workout.
    public var isProgrammed = false

    public init() {}

    /// Something to sit on: a machine, or a sensor that has been called a bike by itself.
    public func isMachine(withID id: DeviceID) -> Bool {
        kind?.role == .machine || (kind?.role == .sensor && fittedTo == id)
    }
}

extension DeviceSetup.Kind {
    /// Nil for a device that measures nothing, such as a phone whose relay app is closed.
    public init?(of link: DeviceLink) {
        if let monitor = link.monitor {
            self.init(role: .machine, sport: monitor.sport)
        } else if link.isBike {
            self.init(role: .machine, sport: .cycling)
        } else if link.sensors.contains(where: { $0.advertises != .heartRateService }) {
            self.init(role: .sensor, sport: .cycling)
        } else if !link.sensors.isEmpty {
            self.init(role: .strap, sport: nil)
        } else {
            return nil
        }
    }
}
