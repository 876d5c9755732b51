import Sensors

/// One protocol of one device. A trainer that also relays a strap is two sources.
public struct SourceID: Hashable, Sendable {
    /// Stands in for a protocol's id where power comes from a speed sensor and a curve.
    public static let estimateID = "speed_estimate"

    public var device: DeviceID
    /// A `SensorProtocol.id`, or `estimateID`.
    public let protocolID: String

    public init(device: DeviceID, protocolID: String) {
        self.device = device
        self.protocolID = protocolID
    }

    /// It gives power from a speed sensor and a curve.
    public var isEstimate: Bool { protocolID == Self.estimateID }

    /// For people to read.
    public var protocolName: String {
        if isEstimate {
            return "Estimated from speed"
        }
        return SensorProtocol.all.first { $0.id == protocolID }?.name ?? protocolID
    }
}

extension SourceID {
    private struct Place: Equatable {
        let protocolID: String
        let isOnBike: Bool
    }

    /// For each metric, the sources that may give it, best first.
    private static let ranking: [Metric: [Place]] = {
        func separate(_ sensors: SensorProtocol...) -> [Place] {
            sensors.map { Place(protocolID: $0.id, isOnBike: false) }
        }
        func onBike(_ sensors: SensorProtocol...) -> [Place] {
            sensors.map { Place(protocolID: $0.id, isOnBike: true) }
        }

        let bikes = onBike(.ftms, .fec, .pm5, .cyclingPower)
        let estimate = [Place(protocolID: estimateID, isOnBike: false)]
        return [
            .power: separate(.cyclingPower) + bikes + estimate,
            .cadence: separate(.speedCadence, .cyclingPower) + bikes + onBike(.speedCadence),
            // A trainer's own speed service counts flywheel turns, and can say 100 km/h at an easy spin.
            .speed: bikes + separate(.speedCadence, .cyclingPower),
            .heartRate: separate(.heartRate) + onBike(.heartRate) + bikes,
        ]
    }()

    /// Lower is better; nil where the source must not be used for the metric at all.
    func rank(for metric: Metric, isOnBike: Bool) -> Int? {
        Self.ranking[metric]?.firstIndex(of: Place(protocolID: protocolID, isOnBike: isOnBike))
    }
}
