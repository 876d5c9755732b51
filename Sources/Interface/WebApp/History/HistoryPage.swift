import Planning
import Quantities
import TextFormats

/// Rides and strength workouts in one list, week by week.
struct HistoryPage: View {
    let weeks: [HistoryWeek]
    let isHistoryEmpty: Bool
    let page: Int
    let hasMore: Bool

    var body: Markup {
        PageHeading("History") { ImportButtons() }
        HistoryTabs(current: .list)
        if isHistoryEmpty {
            NoHistory()
        }
        for week in weeks {
            HistoryWeekCard(week: week)
        }
        Pager(path: "/history?", page: page, hasMore: hasMore)
    }
}

private struct NoHistory: View {
    private let advice =
        "Ride, log a set, or drop in FIT and TCX files, a Strava or Garmin archive, or Apple Health's export."

    var body: Markup {
        EmptyState("Nothing here yet", advice: advice) {
            LinkButton("Go to Today", to: "/", style: .primary)
        }
    }
}

private struct HistoryWeekCard: View {
    let week: HistoryWeek

    var body: Markup {
        let start = week.totals.start
        Section(.class("card tight")) {
            H2 {
                "Week of \(start.shortText) \(start.date.year) "
                WeekTotals(week: week.totals)
            }
            UL(.class("rows")) {
                for session in week.sessions {
                    HistoryRow(session: session)
                }
            }
        }
    }
}

/// "3 h 20 · load 180", or nothing for a week off.
struct WeekTotals: View {
    let week: Week

    var body: Markup {
        Small {
            if week.sessions > 0 {
                "\(Figure.span(Double(week.seconds))) · load \(Figure.whole(week.load))"
            }
        }
    }
}
