/// What one source gives for a metric at this moment.
public struct SourceValue: Equatable, Sendable {
    public let source: SourceID
    /// In the metric's own unit.
    public let value: Double
}
