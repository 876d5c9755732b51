import Quantities
import Strength

/// The way up one ladder, day by day.
public enum ClimbChart {
    private static let highestLadderStep = 10.0
    /// With more days than this, only the last has a dot.
    private static let mostDottedDays = 60

    /// `points` are oldest first.
    public static func make(_ points: [Journal.ClimbPoint], today: Day, catalogue: Catalogue) -> Chart {
        let start = min(points.first?.day ?? today, today.advanced(by: -Axis.fewestDays))
        let end = max(today, points.last?.day ?? today)
        let heights = points.map(\.height).extent ?? 1...1
        var chart = Chart("Steps climbed over time", x: .days(start...end), y: ladderAxis(around: heights))
        chart.line(points.map { LinePoint(x: $0.day.axisValue, y: $0.height) }, style: "warm")
        let dotCount = points.count > mostDottedDays ? 1 : points.count
        for point in points.suffix(dotCount) {
            chart.dot(x: point.day.axisValue, y: point.height, style: "warm")
        }
        chart.readout = points.map { point in
            let best = point.best
            let amount = best.isTimed ? "\(best.amount) s" : "\(best.amount)"
            let name = best.name(in: catalogue) + (best.step == nil ? ", with weight" : "")
            return Chart.Readout(x: point.day.axisValue, [point.day.shortText, name, amount])
        }
        return chart
    }

    /// From the whole step below to the whole step above.
    private static func ladderAxis(around heights: ClosedRange<Double>) -> Axis {
        let bottom = max(1, (heights.lowerBound - 0.01).rounded(.down))
        let top = heights.upperBound.rounded(.down) + 1
        let steps = stride(from: bottom, through: min(highestLadderStep, top), by: 1)
        return Axis(bottom...top, ticks: steps.map { Axis.Tick($0, Figure.whole($0)) }, unit: "step")
    }
}
