import Quantities

/// One week's total.
public struct WeekBar: Sendable {
    let start: Day
    let value: Double
    let text: String

    /// `text` is what the readout says of it.
    public init(start: Day, value: Double, text: String) {
        self.start = start
        self.value = value
        self.text = text
    }
}

/// A bar for each week.
public enum WeeklyChart {
    /// With more, a week is under a pixel wide, and needs an outline to be seen.
    private static let mostWeeksWithoutOutline = 110

    /// `weeks` are oldest first. Nil if there are none.
    public static func make(_ title: String, _ weeks: [WeekBar], unit: String, style: String) -> Chart? {
        guard let first = weeks.first, let last = weeks.last else { return nil }
        let top = max(1, weeks.map(\.value).max() ?? 0) * Axis.headroom
        var chart = Chart(title, x: .days(first.start...last.start.advanced(by: 7)), y: .numbers(0...top, unit: unit))
        let bars = weeks.map { week in
            let start = week.start.axisValue
            return Bar(span: (start + 0.5)...(start + 6.5), height: week.value)
        }
        chart.bars(bars, style: weeks.count > mostWeeksWithoutOutline ? style + " outlined" : style)
        chart.readout = weeks.map { week in
            Chart.Readout(x: week.start.axisValue + 3.5, ["Week of \(week.start.shortText)", week.text])
        }
        return chart
    }
}
