import Quantities

public enum Metric: String, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
    case power, cadence, speed
    case heartRate = "heart_rate"
}

/// What one packet tells. A metric that it does not mention is absent, which is not zero.
public struct Reading: Equatable, Sendable {
    /// Watts, revolutions a minute, metres a second and beats a minute.
    public var values: [Metric: Double]
    /// Since this decoder's last reading.
    public var metresAdded: Double?
    public var kilocaloriesAdded: Double?
    public var beatIntervalSeconds: [Double] = []
    /// When the effort really stopped, from a device that can only tell some seconds later.
    public var effortEndedAt: Instant?

    public init(
        power: Int? = nil, cadence: Double? = nil, speed: Double? = nil, heartRate: Int? = nil,
        metresAdded: Double? = nil, kilocaloriesAdded: Double? = nil
    ) {
        // Meters report a little below zero when the rider back-pedals.
        let watts = power.map { Double(max(0, $0)) }
        let all: [Metric: Double?] = [
            .power: watts, .cadence: cadence, .speed: speed, .heartRate: heartRate.map(Double.init),
        ]
        values = all.compactMapValues { $0 }
        self.metresAdded = metresAdded
        self.kilocaloriesAdded = kilocaloriesAdded
    }

    public subscript(metric: Metric) -> Double? { values[metric] }
}
