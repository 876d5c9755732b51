import Planning
import Quantities
import TextFormats

struct ThisWeekCard: View {
    let week: CalendarWeek
    let today: Day

    var body: Markup {
        Card(title: "This week") {
            OL(.class("week-strip")) {
                for day in week.days {
                    MarkedDay(day: day.day, state: day.state, isToday: day.day == today)
                }
            }
            Stats {
                Stat("Sessions", Figure.whole(week.totals.sessions))
                Stat("Time", Figure.span(Double(week.totals.seconds)))
                Stat("Load", Figure.whole(week.totals.load))
            }
        }
    }
}

private struct MarkedDay: View {
    let day: Day
    let state: CalendarDay.State
    let isToday: Bool

    var body: Markup {
        LI(.class(state.rawValue), .ariaCurrent("date", if: isToday)) {
            "\(day.weekday.shortName) "
            Span(.role("img"), .ariaLabel(state.rawValue)) {
                if state == .done {
                    Icon.check
                } else if state == .missed {
                    Icon.close
                }
            }
        }
    }
}
