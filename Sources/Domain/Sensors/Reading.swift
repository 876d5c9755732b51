import Quantities

/// A quantity that a sensor measures.
public enum Metric: String, CaseIterable, Sendable {
    /// In watts.
    case power
    /// In revolutions a minute.
    case cadence
    /// In metres a second.
    case speed
    /// In beats a minute.
    case heartRate = "heart_rate"
}

/// What one packet tells. A metric that it does not mention is absent, which is not zero.
public struct Reading: Equatable, Sendable {
    /// Each in its metric's unit.
    public var values: [Metric: Double] = [:]
    /// The distance since this decoder's last reading. Nil if the packet counts none.
    public var metresAdded: Double?
    /// The energy since this decoder's last reading. Nil if the packet counts none.
    public var kilocaloriesAdded: Double?
    /// The RR intervals, oldest first.
    public var beatIntervalSeconds: [Double] = []
    /// When the effort really stopped, from a device that can only tell some seconds later.
    public var effortEndedAt: Instant?
    /// Of a Concept2 machine.
    public var dragFactor: Int?
    /// A Concept2 monitor has just come to the end of a work interval or a piece of its own.
    public var endsInterval = false

    /// Negative power becomes zero: meters report a little of it when the rider back-pedals.
    public init(
        power: Int? = nil,
        cadence: Double? = nil,
        speed: Double? = nil,
        heartRate: Int? = nil,
        metresAdded: Double? = nil,
        kilocaloriesAdded: Double? = nil
    ) {
        values[.power] = power.map { Double(max(0, $0)) }
        values[.cadence] = cadence
        values[.speed] = speed
        values[.heartRate] = heartRate.map(Double.init)
        self.metresAdded = metresAdded
        self.kilocaloriesAdded = kilocaloriesAdded
    }

    /// Nil if the packet did not give that metric.
    public subscript(metric: Metric) -> Double? { values[metric] }
}
