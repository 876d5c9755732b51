/// One second of a ride.
public struct Sample: Equatable, Sendable {
    /// In each channel's stored unit. A channel without a reading is left out.
    public var values: [Channel: Int]
    /// Milliseconds between heartbeats.
    public var beatIntervals: [Int]

    public init(_ values: [Channel: Int?], beatIntervals: [Int] = []) {
        self.values = values.compactMapValues { $0 }
        self.beatIntervals = beatIntervals
    }
}
