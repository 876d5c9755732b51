import Physiology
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

/// A value that holds from its day until the next change, such as an FTP.
public struct ValueChange: Sendable {
    public let day: Day
    public let value: Double

    public init(day: Day, value: Double) {
        self.day = day
        self.value = value
    }
}

/// Charts against days. Each takes its values oldest first.
extension Chart {
    /// A chart of days begins at least this long before its end.
    static let fewestDays = 14
    /// With more, a week is under a pixel wide, and needs an outline to be seen.
    private static let mostWeeksWithoutOutline = 110

    /// Fitness, fatigue and form. Nil for fewer than two days.
    public static func fitness(_ days: [Fitness]) -> Chart? {
        guard let first = days.first?.day, let last = days.last?.day, first < last else { return nil }
        // A year is shown day by day.
        let shown = buckets(days.indices, atMost: 370).map { days[$0.upperBound - 1] }
        let lowest = shown.map(\.form).min() ?? 0
        let highest = shown.map { max($0.fitness, $0.fatigue, $0.form) }.max() ?? 0
        let bottom = min(0, lowest) * 1.1
        let top = max(10, highest) * headroom
        var chart = Chart(
            "Fitness, fatigue and form",
            x: .days(first...last),
            y: .numbers(bottom...top, unit: "load", ticks: 5)
        )
        chart.line(shown.map { LinePoint(x: $0.day.axisValue, y: $0.form) }, style: "cool thin")
        chart.line(shown.map { LinePoint(x: $0.day.axisValue, y: $0.fatigue) }, style: "violet thin")
        chart.line(shown.map { LinePoint(x: $0.day.axisValue, y: $0.fitness) }, style: "warm thick")
        chart.readout = shown.map(readout(of:))
        return chart
    }

    /// A bar for each week. Nil if there are none.
    public static func weekly(_ title: String, _ weeks: [WeekBar], unit: String, style: String) -> Chart? {
        guard let first = weeks.first, let last = weeks.last else { return nil }
        let top = max(1, weeks.map(\.value).max() ?? 0) * headroom
        var chart = Chart(title, x: .days(first.start...last.start.advanced(by: 7)), y: .numbers(0...top, unit: unit))
        let bars = weeks.map { week in
            let start = week.start.axisValue
            return Bar(span: (start + 0.5)...(start + 6.5), height: week.value)
        }
        chart.bars(bars, style: weeks.count > mostWeeksWithoutOutline ? style + " outlined" : style)
        chart.readout = weeks.map { week in
            Readout(x: week.start.axisValue + 3.5, ["Week of \(week.start.shortText)", week.text])
        }
        return chart
    }

    /// A value that holds until it is changed. Nil if it has never been given.
    public static func stepped(_ title: String, _ changes: [ValueChange], until today: Day, unit: String) -> Chart? {
        guard let first = changes.first, let last = changes.last else { return nil }
        guard let extent = changes.map(\.value).extent else { return nil }
        let end = max(today, last.day)
        let start = min(first.day, end.advanced(by: -fewestDays))
        let bottom = extent.lowerBound * 0.92
        let top = extent.upperBound * 1.05
        var chart = Chart(title, x: .days(start...end), y: .numbers(bottom...top, unit: unit))
        chart.line(staircase(of: changes, over: start...end), style: "warm thick")
        chart.readout = buckets(changes.indices, atMost: 200).map { bucket in
            let change = changes[bucket.lowerBound]
            let value = "\(Figure.exact(change.value, places: 1)) \(unit)"
            return Readout(x: change.day.axisValue, [change.day.text, value])
        }
        return chart
    }

    /// The first value also serves for the days before it.
    private static func staircase(of changes: [ValueChange], over days: ClosedRange<Day>) -> [LinePoint] {
        var points: [LinePoint] = []
        for (index, change) in changes.enumerated() {
            let from = index == 0 ? days.lowerBound : change.day
            let until = changes[safe: index + 1]?.day ?? days.upperBound
            points.append(LinePoint(x: from.axisValue, y: change.value))
            points.append(LinePoint(x: until.axisValue, y: change.value))
        }
        return points
    }

    private static func readout(of state: Fitness) -> Readout {
        let parts = [
            state.day.shortText,
            "fitness \(Figure.whole(state.fitness))",
            "fatigue \(Figure.whole(state.fatigue))",
            "form \(Figure.whole(state.form))",
        ]
        return Readout(x: state.day.axisValue, parts)
    }
}
