import Planning
import Quantities
import TextFormats

struct ThisWeekCard: View {
    let week: CalendarWeek
    let today: Day
    let ftps: SportFTPs
    /// Nil for someone who does not ride.
    let planLabel: String?

    var body: Markup {
        let planned = week.plannedTotals(ftps: ftps)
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
            if planned.seconds > 0 {
                MutedText("Planned: \(Figure.span(planned.seconds)), load \(Figure.whole(planned.load))")
            }
            Actions {
                LinkButton("Calendar", to: "/calendar", icon: .calendar)
                planLabel.map { LinkButton($0, to: PlanRoutes.path) }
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
