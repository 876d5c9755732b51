import Planning
import Quantities
import TextFormats

/// Five weeks of what was done and what is planned.
struct CalendarPage: View {
    static let daysShown = 35

    let change: CoachedPlan.Change?
    let days: ClosedRange<Day>
    let weeks: [CalendarWeek]
    let planned: [CalendarEntry]
    let viewer: CalendarViewer

    static func path(from day: Day) -> String { "/calendar?from=\(day.iso)" }

    var body: Markup {
        PageHeading(months) {
            if viewer.rides {
                Button(.button(), .data("opens", TrainingPlansSheet.id)) { "Training plans" }
            }
            CalendarArrow(label: "Earlier", icon: .left, firstDay: days.lowerBound.advanced(by: -Self.daysShown))
            CalendarArrow(label: "Later", icon: .right, firstDay: days.lowerBound.advanced(by: Self.daysShown))
        }
        HistoryTabs(current: .calendar)
        change.map(PlanChangeCard.init)
        Div(.class("calendar")) {
            for week in weeks {
                CalendarRow(week: week, viewer: viewer)
            }
        }
        for entry in planned {
            PlannedRideSheet(entry: entry)
        }
        PlanRideSheet(today: viewer.today)
        TrainingPlansSheet(weekStart: days.lowerBound.weekday, today: viewer.today)
    }

    /// "Nov – Dec 2026", or "Dec 2026 – Jan 2027".
    private var months: String {
        let first = days.lowerBound
        let last = days.upperBound
        let firstYear = first.date.year == last.date.year ? "" : " \(first.date.year)"
        return "\(first.monthName)\(firstYear) – \(last.monthName) \(last.date.year)"
    }
}

/// What the calendar needs to know of the person who looks at it.
struct CalendarViewer {
    let today: Day
    let ftps: SportFTPs
    let rides: Bool
}

private struct CalendarArrow: View {
    let label: String
    let icon: Icon
    let firstDay: Day

    var body: Markup {
        A(.button(.icon), .href(CalendarPage.path(from: firstDay)), .ariaLabel(label)) { icon }
    }
}

private struct CalendarRow: View {
    let week: CalendarWeek
    let viewer: CalendarViewer

    var body: Markup {
        H2 {
            "Week of \(week.totals.start.shortText) "
            WeekTotals(week: week.totals)
            let planned = week.plannedTotals(ftps: viewer.ftps)
            if planned.seconds > 0 {
                Small {
                    "Planned: "
                    "\(Figure.span(planned.seconds)) · load \(Figure.whole(planned.load))"
                }
            }
        }
        OL(.class("week")) {
            for day in week.days {
                CalendarCell(content: day, viewer: viewer)
            }
        }
    }
}
