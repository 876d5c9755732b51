import Activities
import Planning
import Plots
import Quantities
import TextFormats

/// Rides and strength workouts in one list, week by week.
struct HistoryPage: View {
    let filters: HistoryFilters?
    let results: HistoryResults

    var body: Markup {
        PageHeading("History") { ImportButtons() }
        HistoryTabs(current: .list)
        filters
        Div(.class("stack"), .id("results")) { results }
    }
}

struct HistoryFilters: View {
    let query: HistoryQuery
    /// Those that the history has.
    let sports: [Sport]

    var body: Markup {
        Form(.class("filters"), .role("search"), .data("results", HistoryRoutes.resultsPath)) {
            TextField(
                label: "Search",
                name: "q",
                value: query.text,
                attributes: [.type("search"), .attribute("placeholder", "A title, a note or a year")]
            )
            if sports.count > 1 {
                let choices = [Choice("", "Any sport")] + sports.map(\.choice)
                SelectField(label: "Sport", name: "sport", choices: choices, selected: query.sport?.rawValue)
            }
        }
    }
}

struct HistoryResults: View {
    let query: HistoryQuery
    let weeks: [HistoryWeek]
    let outlines: [ActivityID: PowerOutline]
    /// For a ride that has none of its own.
    let ftps: SportFTPs
    let page: Int
    let hasMore: Bool

    var body: Markup {
        if weeks.isEmpty, page == 1 {
            if query.isEmpty {
                NoHistory()
            } else {
                EmptyState("Nothing matches", advice: "Try fewer words, or any sport.") {}
            }
        }
        weeks.map(card)
        Pager(path: "/history?\(queryFields)", page: page, hasMore: hasMore)
    }

    private var queryFields: String {
        query.isEmpty ? "" : "q=\(query.text.urlEncoded)&sport=\(query.sport?.rawValue ?? "")&"
    }

    private func card(of week: HistoryWeek) -> some View {
        let start = week.totals.start
        return Section(.class("card tight")) {
            H2 {
                "Week of \(start.shortText) \(start.date.year) "
                // Those of a few of its sessions would pass for the week's.
                if query.text.isEmpty {
                    WeekTotals(week: week.totals)
                }
            }
            UL(.class("rows")) {
                for session in week.sessions {
                    HistoryRow(session: session, thumbnail: thumbnail(of: session))
                }
            }
        }
    }

    private func thumbnail(of session: Session) -> Markup? {
        guard case .activity(let entry) = session.source, let outline = outlines[entry.id] else { return nil }
        return OutlineChart.make(outline, ftp: entry.header.ftp ?? ftps[entry.header.sport])?.thumbnail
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
