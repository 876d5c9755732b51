import Quantities
import Sensors

enum DeviceWording {
    private static let strongAboveDBm = -65
    private static let fairAboveDBm = -82
    private static let kinds = [
        "pm5": "Concept2 monitor",
        "cycling_power": "Power meter",
        "speed_cadence": "Speed or cadence sensor",
        "heart_rate": "Heart-rate monitor",
    ]

    static func title(of metric: Metric) -> String {
        switch metric {
        case .power: "Power"
        case .cadence: "Cadence"
        case .speed: "Speed"
        case .heartRate: "Heart rate"
        }
    }

    static func value(_ value: Double, of metric: Metric, in sport: Sport = .cycling, units: UnitSystem) -> String {
        switch metric {
        case .power: "\(Figure.whole(value)) W"
        case .cadence: "\(Figure.whole(value)) \(sport.cadenceUnit)"
        case .heartRate: "\(Figure.whole(value)) bpm"
        case .speed where sport.isStroked:
            "\(Figure.clock(ErgPace(metresPerSecond: value, in: sport)?.seconds.rounded())) \(sport.paceUnit)"
        case .speed: "\(Figure.decimal(units.speed(metresPerSecond: value), places: 1)) \(units.speedUnit)"
        }
    }

    /// What people call a device whose most trusted protocol that is.
    static func kind(speaking sensor: SensorProtocol) -> String {
        kinds[sensor.id] ?? (sensor.isBike ? "Bike or trainer" : sensor.name)
    }

    static func signal(dBm: Int) -> String {
        "\(strength(dBm: dBm)) signal (\(dBm) dBm)"
    }

    private static func strength(dBm: Int) -> String {
        if dBm > strongAboveDBm { return "strong" }
        if dBm > fairAboveDBm { return "fair" }
        return "weak"
    }
}
