import Physiology
import Quantities

extension Chart {
    public static func fitness(_ days: [Fitness]) -> Chart? {
        guard let first = days.first?.day, let last = days.last?.day, first < last else { return nil }
        let shown = buckets(days.indices, atMost: 370).map { days[$0.upperBound - 1] }
        let range =
            min(0, shown.map(\.form).min() ?? 0) * 1.1...max(
                10, shown.map { max($0.fitness, $0.fatigue, $0.form) }.max() ?? 0) * 1.08
        var chart = Chart(
            "Fitness, fatigue and form", x: .days(first...last), y: .numbers(range, unit: "load", ticks: 5))
        for (value, style) in [(\Fitness.form, "cool thin"), (\.fatigue, "violet thin"), (\.fitness, "warm thick")] {
            chart.line(shown.map { (Double($0.day.number), $0[keyPath: value]) }, style: style)
        }
        chart.readout = shown.map {
            (
                Double($0.day.number),
                "\($0.day.shortText) · fitness \(Figure.whole($0.fitness)) · fatigue \(Figure.whole($0.fatigue)) · form \(Figure.whole($0.form))"
            )
        }
        return chart
    }

    public static func weekly(
        _ title: String, _ weeks: [(start: Day, value: Double, text: String)], unit: String, style: String
    ) -> Chart? {
        guard let first = weeks.first?.start, let last = weeks.last?.start else { return nil }
        var chart = Chart(
            title, x: .days(first...last.advanced(by: 7)),
            y: .numbers(0...max(1, weeks.map(\.value).max() ?? 0) * 1.08, unit: unit))
        // Over years a week is under a pixel wide, and needs an outline to be seen.
        chart.bars(
            weeks.map { (Double($0.start.number) + 0.5...Double($0.start.number) + 6.5, $0.value) },
            style: weeks.count > 110 ? style + " outlined" : style)
        chart.readout = weeks.map { (Double($0.start.number) + 3.5, "Week of \($0.start.shortText) · \($0.text)") }
        return chart
    }

    /// A value that holds until it is changed, such as FTP.
    public static func stepped(_ title: String, _ changes: [(day: Day, value: Double)], until today: Day, unit: String)
        -> Chart?
    {
        guard let first = changes.first?.day, let last = changes.last, let low = changes.map(\.value).min(),
            let high = changes.map(\.value).max()
        else { return nil }
        let end = max(today, last.day)
        let start = min(first, end.advanced(by: -14))
        var chart = Chart(title, x: .days(start...end), y: .numbers(low * 0.92...high * 1.05, unit: unit))
        // The first value also serves for the days before it.
        let edges = ([start] + changes.dropFirst().map(\.day) + [end]).map { Double($0.number) }
        chart.line(
            changes.enumerated().flatMap { [(edges[$0], $1.value), (edges[$0 + 1], $1.value)] },
            style: "warm thick")
        chart.readout = buckets(changes.indices, atMost: 200).map { changes[$0.lowerBound] }.map {
            (Double($0.day.number), "\($0.day.text) · \(Figure.exact($0.value, places: 1)) \(unit)")
        }
        return chart
    }
}
