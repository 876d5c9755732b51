import Quantities
import Strength
import TextFormats

extension Axis {
    /// Values are day numbers.
    public static func days(_ days: ClosedRange<Day>) -> Axis {
        let count = days.lowerBound.distance(to: days.upperBound)
        let months = [1, 2, 3, 6, 12, 24, 60, 600].first { $0 * 30 * 6 >= count } ?? 1200
        let ticks = stride(
            from: days.lowerBound, through: days.upperBound, by: count < 70 ? max(1, (count + 4) / 5) : 1
        ).compactMap { day -> (Double, String)? in
            guard count >= 70 else { return (Double(day.number), day.shortText) }
            let (year, month, date) = day.date
            return date == 1 && (year * 12 + month - 1).isMultiple(of: months)
                ? (Double(day.number), month == 1 ? String(year) : day.monthName) : nil
        }
        return Axis(Double(days.lowerBound.number)...Double(days.upperBound.number), ticks: ticks)
    }
}

extension Chart {
    public static func climb(_ points: [(day: Day, height: Double, best: LoggedSet)], today: Day, catalogue: Catalogue)
        -> Chart
    {
        let (low, high) = (points.map(\.height).min() ?? 1, points.map(\.height).max() ?? 1)
        let steps = max(1, (low - 0.01).rounded(.down))...high.rounded(.down) + 1
        let ticks = stride(from: steps.lowerBound, through: min(10, steps.upperBound), by: 1).map {
            ($0, Figure.whole($0))
        }
        let days = min(points.first?.day ?? today, today.advanced(by: -14))...max(today, points.last?.day ?? today)
        var chart = Chart("Steps climbed over time", x: .days(days), y: Axis(steps, ticks: ticks, unit: "step"))
        chart.line(points.map { (Double($0.day.number), $0.height) }, style: "warm")
        for point in points.suffix(points.count > 60 ? 1 : 60) {
            chart.dot(x: Double(point.day.number), y: point.height, style: "warm")
        }
        chart.readout = points.map { day, _, best in
            (
                Double(day.number),
                "\(day.shortText) · \(best.name(in: catalogue)) · \(best.amount)\(best.isTimed ? " s" : "")"
            )
        }
        return chart
    }
}

/// A year of days as squares, one column for each week.
public enum YearGrid {
    /// `strength` runs from 1 to 3.
    public static func markup(
        endingOn today: Day, weekStart: Weekday, marks: [Day: (strength: Int, text: String, link: String)]
    ) -> Markup {
        let first = today.startOfWeek(beginningOn: weekStart).advanced(by: -52 * 7)
        let cells = (first...today).map { day -> Markup in
            let (x, y) = (30 + first.distance(to: day) / 7 * 16, 16 + first.distance(to: day) % 7 * 16)
            let label: Markup =
                "\(if: day.date.day == 1 && x < 860, "<text x=\"\(x)\" y=\"10\">\(day.monthName)</text>")"
            let square: Markup = "<rect x=\"\(x)\" y=\"\(y)\" width=\"13\" height=\"13\" rx=\"3\""
            guard let mark = marks[day] else { return "\(label)\(square)/>" }
            return
                "\(label)<a href=\"\(mark.link)\" tabindex=\"-1\">\(square) class=\"heat-\(mark.strength)\"/><title>\(day.text): \(mark.text)</title></a>"
        }
        let names = [0, 2, 4, 6].map { row -> Markup in
            "<text x=\"0\" y=\"\(27 + row * 16)\">\(weekStart.week[row].shortName)</text>"
        }
        return """
            <div class="year" tabindex="0" role="region" aria-label="The last year, day by day"><svg viewBox="0 0 880 130">\(names)\(cells)</svg></div>
            """
    }
}
