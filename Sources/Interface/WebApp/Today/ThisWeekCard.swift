import Planning
import Quantities
import TextFormats

struct DayMark {
    /// The raw value is the day's class, and what a screen reader says of it.
    enum State: String {
        case done
        case planned
        case free
    }

    let day: Day
    let state: State
}

struct ThisWeekCard: View {
    let days: [DayMark]
    let totals: Week?
    let today: Day

    var body: Markup {
        Card(title: "This week") {
            OL(.class("week-strip")) {
                for mark in days {
                    MarkedDay(day: mark.day, state: mark.state, isToday: mark.day == today)
                }
            }
            Stats {
                Stat("Sessions", Figure.whole(totals?.sessions))
                Stat("Time", Figure.span(Double(totals?.seconds ?? 0)))
                Stat("Load", Figure.whole(totals?.load))
            }
        }
    }
}

private struct MarkedDay: View {
    let day: Day
    let state: DayMark.State
    let isToday: Bool

    var body: Markup {
        LI(.class(state.rawValue), .ariaCurrent("date", if: isToday)) {
            "\(day.weekday.shortName) "
            Span(.role("img"), .ariaLabel(state.rawValue)) {
                if state == .done {
                    Icon.check
                }
            }
        }
    }
}
