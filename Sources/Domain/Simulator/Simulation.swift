import Quantities
import Sensors

/// The simulated devices of one ride, with someone on them.
public enum Simulation: Sendable {
    case bike(SimulatedBike)
    case erg(SimulatedErg)

    public init(sport: Sport, athlete: SimulatedRider) {
        self =
            sport.isStroked ? .erg(SimulatedErg(sport: sport, athlete: athlete)) : .bike(SimulatedBike(rider: athlete))
    }

    /// The bike's power meter is only for tests.
    public var devices: [Advertisement] {
        switch self {
        case .bike: Array(SimulatedBike.advertisements.prefix(2))
        case .erg: [Advertisement(device: SimulatedErg.monitor, name: "Simulated machine", signal: nil, services: [])]
        }
    }

    public mutating func handle(_ request: TransportRequest) -> [TransportEvent] {
        switch self {
        case .bike(var bike):
            defer { self = .bike(bike) }
            return bike.handle(request)
        case .erg(var erg):
            defer { self = .erg(erg) }
            return erg.handle(request)
        }
    }

    /// Moves on by a quarter of a second.
    public mutating func tick(target: Watts?) -> [TransportEvent] {
        switch self {
        case .bike(var bike):
            defer { self = .bike(bike) }
            return bike.tick()
        case .erg(var erg):
            defer { self = .erg(erg) }
            return erg.tick(target: target)
        }
    }
}
