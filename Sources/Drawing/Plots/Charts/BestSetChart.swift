import Quantities

/// One figure of each day's best set, against days.
public enum BestSetChart {
    public struct Point: Sendable {
        let day: Day
        let value: Double
        /// For the readout.
        let words: [String]

        public init(day: Day, value: Double, words: [String]) {
            self.day = day
            self.value = value
            self.words = words
        }
    }

    /// With more days than this, only the last has a dot.
    private static let mostDottedDays = 60
    /// The share of the axis that is left free above the highest point.
    private static let headroom = 0.1

    /// `points` are oldest first. The axis includes zero, so that a small gain looks small.
    public static func make(_ title: String, _ points: [Point], unit: String, today: Day) -> Chart {
        let extent = (points.map(\.value) + [0, 1]).extent ?? 0...1
        let margin = (extent.upperBound - extent.lowerBound) * headroom
        let bottom = extent.lowerBound < 0 ? extent.lowerBound - margin : 0
        return make(title, points, y: .numbers(bottom...(extent.upperBound + margin), unit: unit), today: today)
    }

    static func make(_ title: String, _ points: [Point], y: Axis, today: Day) -> Chart {
        let start = min(points.first?.day ?? today, today.advanced(by: -Axis.fewestDays))
        let end = max(today, points.last?.day ?? today)
        var chart = Chart(title, x: .days(start...end), y: y)
        chart.line(points.map { LinePoint(x: $0.day.axisValue, y: $0.value) }, style: "warm")
        let dotCount = points.count > mostDottedDays ? 1 : points.count
        for point in points.suffix(dotCount) {
            chart.dot(x: point.day.axisValue, y: point.value, style: "warm")
        }
        chart.readout = points.map { Chart.Readout(x: $0.day.axisValue, [$0.day.text] + $0.words) }
        return chart
    }
}
