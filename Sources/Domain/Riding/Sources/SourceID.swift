import Sensors

/// One protocol of one device. A trainer that also relays a strap is two sources.
public struct SourceID: Hashable, Codable, Sendable {
    /// Stands in for a protocol's name where power comes from a speed sensor and a curve.
    public static let estimate = "Estimated from speed"

    public var device: DeviceID
    public let sensor: String

    public init(device: DeviceID, sensor: String) {
        self.device = device
        self.sensor = sensor
    }

    public var isEstimate: Bool { sensor == Self.estimate }

    /// Lower is better; nil where the source must not be used for the metric at all.
    func rank(for metric: Metric, isOnBike: Bool) -> Int? {
        Self.ranking[metric]?.firstIndex { $0.sensor == sensor && $0.isOnBike == isOnBike }
    }

    private typealias Place = (sensor: String, isOnBike: Bool)

    private static let ranking: [Metric: [Place]] = {
        func separate(_ sensors: SensorProtocol...) -> [Place] { sensors.map { ($0.name, false) } }
        func onBike(_ sensors: SensorProtocol...) -> [Place] { sensors.map { ($0.name, true) } }
        let bikes = onBike(.ftms, .fec, .pm5, .cyclingPower)
        return [
            .power: separate(.cyclingPower) + bikes + [(estimate, false)],
            .cadence: separate(.speedCadence, .cyclingPower) + bikes + onBike(.speedCadence),
            // A trainer's own speed service counts flywheel turns, and can say 100 km/h at an easy spin.
            .speed: bikes + separate(.speedCadence, .cyclingPower),
            .heartRate: separate(.heartRate) + onBike(.heartRate) + bikes,
        ]
    }()
}
