import Quantities

/// A small figure of the ride screen. The raw value is its key in the snapshot's `display`.
enum RideField: String, CaseIterable {
    case cadence
    case heartRate = "heart_rate"
    case distance
    case energy
    case speed
    case elapsed
    case left
    case lapPower = "lap_power"
    case meanPower = "mean_power"
    case heartRateZone = "heart_rate_zone"
    case wattsPerKilogram = "watts_per_kg"
    case pace
    case wPrime = "w_prime"

    /// Those that a screen shows until its rider picks others.
    static func usual(isOnRoad: Bool) -> [RideField] {
        [.cadence, .heartRate, .distance, isOnRoad ? .speed : .energy, .elapsed, .left]
    }

    func label(in sport: Sport) -> String {
        switch self {
        case .cadence: sport.cadenceName
        case .heartRate: "Heart rate"
        case .distance: "Distance"
        case .energy: "Energy"
        case .speed: "Speed"
        case .elapsed: sport.words.done
        case .left: "Left"
        case .lapPower: "Interval average"
        case .meanPower: "Average power"
        case .heartRateZone: "Heart-rate zone"
        case .wattsPerKilogram: "Power to weight"
        case .pace: "Pace"
        case .wPrime: "Reserve (W′)"
        }
    }

    /// Empty also where the unit is the rider's choice, and comes with the snapshot.
    func unit(in sport: Sport) -> String {
        switch self {
        case .cadence: sport.cadenceUnit
        case .heartRate: "bpm"
        case .energy: "kcal"
        case .lapPower, .meanPower: "W"
        case .wattsPerKilogram: "W/kg"
        case .pace: sport.paceUnit
        case .wPrime: "kJ"
        case .distance, .speed, .elapsed, .left, .heartRateZone: ""
        }
    }

    var hasRidersUnit: Bool { self == .distance || self == .speed }
}
