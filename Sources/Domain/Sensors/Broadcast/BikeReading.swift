import Quantities

/// What a bike measures at one moment. A value that it does not give is nil.
public struct BikeReading: Equatable, Sendable {
    public var watts: Double?
    /// It tells a new measurement from one that is only being held.
    public var powerMeasuredAt: Instant?
    public var cadence: Double?
    public var metresPerSecond: Double?

    public init() {}
}
