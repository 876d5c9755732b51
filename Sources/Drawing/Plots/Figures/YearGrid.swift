import Quantities
import TextFormats

/// A year of days as squares, one column for each week.
public enum YearGrid {
    /// What was done on one day.
    public struct Mark: Sendable {
        let shade: Int
        let text: String
        let link: String

        /// `shade` is the depth of the day's colour, from 1 to 3.
        public init(shade: Int, text: String, link: String) {
            self.shade = shade
            self.text = text
            self.link = link
        }
    }

    private static let weeksBack = 52
    /// From one square to the next.
    private static let pitch = 16
    /// Room for the names of weekdays.
    private static let leftMargin = 30
    /// Room for the names of months.
    private static let topMargin = 16
    /// A month's name that began here would run over the edge.
    private static let monthNameLimit = 860

    /// The present week and the 52 before it. A day without a mark is an empty square.
    public static func markup(endingOn today: Day, weekStart: Weekday, marks: [Day: Mark]) -> Markup {
        let first = today.startOfWeek(beginningOn: weekStart).advanced(by: -weeksBack * 7)
        let cells = (first...today).map { day in cell(of: day, index: first.distance(to: day), mark: marks[day]) }
        return """
            <div class="year" tabindex="0" role="region" aria-label="The last year, day by day">\
            <svg viewBox="0 0 880 130">\
            \(weekdayNames(from: weekStart))\
            \(cells)\
            </svg>\
            </div>
            """
    }

    /// Every other one.
    private static func weekdayNames(from weekStart: Weekday) -> [Markup] {
        [0, 2, 4, 6].map { row in
            let baseline = topMargin + row * pitch + 11
            return #"<text x="0" y="\#(baseline)">\#(weekStart.week[row].shortName)</text>"#
        }
    }

    private static func cell(of day: Day, index: Int, mark: Mark?) -> Markup {
        let x = leftMargin + index / 7 * pitch
        let y = topMargin + index % 7 * pitch
        let namesMonth = day.date.day == 1 && x < monthNameLimit
        let monthName: Markup = namesMonth ? #"<text x="\#(x)" y="10">\#(day.monthName)</text>"# : ""
        let square: Markup = #"x="\#(x)" y="\#(y)" width="13" height="13" rx="3""#
        guard let mark else { return "\(monthName)<rect \(square)/>" }
        return """
            \(monthName)\
            <a href="\(mark.link)" tabindex="-1">\
            <rect \(square) class="heat-\(mark.shade)"/>\
            <title>\(day.text): \(mark.text)</title>\
            </a>
            """
    }
}
