import Foundation

/// One side of a chart: the values that it spans, and those that are labelled.
public struct Axis: Sendable {
    /// A labelled value.
    public struct Tick: Sendable {
        public let value: Double
        public let label: String

        public init(_ value: Double, _ label: String) {
            self.value = value
            self.label = label
        }
    }

    /// The top of an axis as a multiple of the highest value, which leaves a little room above it.
    static let headroom = 1.08
    /// An axis of days begins at least this long before its end.
    static let fewestDays = 14

    /// Never a single value, so that a share of it can be taken.
    public let range: ClosedRange<Double>
    public let ticks: [Tick]
    public let unit: String
    public let isLogarithmic: Bool

    /// Ticks outside the range are left out.
    public init(_ range: ClosedRange<Double>, ticks: [Tick], unit: String = "", isLogarithmic: Bool = false) {
        let hasLength = range.upperBound > range.lowerBound
        self.range = hasLength ? range : range.lowerBound...(range.lowerBound + 1)
        self.ticks = ticks.filter { range.contains($0.value) }
        self.unit = unit
        self.isLogarithmic = isLogarithmic
    }

    /// From 0 at the start of the axis to 1 at its end.
    func share(of value: Double) -> Double {
        if isLogarithmic {
            return log(value / range.lowerBound) / log(range.upperBound / range.lowerBound)
        }
        return (value - range.lowerBound) / (range.upperBound - range.lowerBound)
    }
}
