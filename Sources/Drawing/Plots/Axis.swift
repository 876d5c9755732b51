import Foundation
import Quantities

public struct Axis: Sendable {
    public let range: ClosedRange<Double>
    public let ticks: [(value: Double, label: String)]
    public let unit: String
    public let isLogarithmic: Bool

    public init(_ range: ClosedRange<Double>, ticks: [(Double, String)], unit: String = "", isLogarithmic: Bool = false)
    {
        self.range = range.upperBound > range.lowerBound ? range : range.lowerBound...range.lowerBound + 1
        self.ticks = ticks.filter { range ~= $0.0 }
        self.unit = unit
        self.isLogarithmic = isLogarithmic
    }

    /// With ticks at round numbers.
    public static func numbers(_ range: ClosedRange<Double>, unit: String, ticks count: Double = 4) -> Axis {
        let rough = max(range.upperBound - range.lowerBound, 0.1) / count
        let magnitude = pow(10, log10(rough).rounded(.down))
        let steps = [1, 2, 5, 10].map { $0 * magnitude }
        // One tick alone gives no scale.
        let coarsest =
            steps.last { (range.upperBound / $0).rounded(.down) > (range.lowerBound / $0).rounded(.up) } ?? magnitude
        let step = min(coarsest, steps.first { $0 >= rough } ?? rough)
        return Axis(
            range,
            ticks: multiples(of: step, in: range) {
                step < 1 ? Figure.decimal($0, places: step < 0.1 ? 2 : 1) : Figure.whole($0)
            }, unit: unit)
    }

    public static func time(_ range: ClosedRange<Double>) -> Axis {
        let rough = (range.upperBound - range.lowerBound) / 6
        let steps: [Double] = [1, 5, 10, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200]
        let step = steps.first { $0 >= rough } ?? (rough / 7200).rounded(.up) * 7200
        return Axis(range, ticks: multiples(of: step, in: range, Figure.clock))
    }

    /// From 0 at the start of the axis to 1 at its end.
    func share(of value: Double) -> Double {
        guard isLogarithmic else { return (value - range.lowerBound) / (range.upperBound - range.lowerBound) }
        return log(value / range.lowerBound) / log(range.upperBound / range.lowerBound)
    }

    private static func multiples(of step: Double, in range: ClosedRange<Double>, _ label: (Double) -> String) -> [(
        Double, String
    )] {
        stride(from: (range.lowerBound / step).rounded(.up) * step, through: range.upperBound, by: step).map {
            ($0, label($0))
        }
    }
}
