import Activities
import HTTPServer
import Logbook
import Planning
import Quantities
import TextFormats
import TrainingStore

/// Rides and strength workouts in one list, week by week.
enum HistoryPage {
    static let routes: [Endpoint] = [.get("/history", page)]

    private static let weeksPerPage = 10

    static func tabs(current: String) -> Markup {
        let links = [("/history", "List"), ("/calendar", "Calendar"), ("/trends", "Trends")].map {
            path, name -> Markup in
            "<a href=\"\(path)\"\(if: path == current, " aria-current=\"page\"")>\(name)</a>"
        }
        return "<nav class=\"tabs\" aria-label=\"History\">\(links)</nav>"
    }

    static func totals(of week: Week) -> String {
        week.sessions == 0 ? "" : "\(Figure.span(Double(week.seconds))) · load \(Figure.whole(week.load))"
    }

    static func titleAndLink(of session: Session) -> (title: String, link: String) {
        switch session.source {
        case .activity(let header, _): (header.title, "/history/\(header.id)")
        case .strength(let workout, _, _): (workout.title, JournalPages.path(of: workout.day))
        }
    }

    static func marks(of header: ActivityHeader) -> Markup {
        let names = [
            header.origin.isReal ? nil : header.origin == .replay ? "Replay" : "Simulated",
            header.hasEstimatedPower ? "Estimated power" : nil,
            header.sport == .cycling ? nil : header.sport == .other ? "Other sport" : header.sport.rawValue.capitalized,
        ]
        return "\(names.compactMap { $0.map { Widget.tag($0) } })"
    }

    static func row(_ header: ActivityHeader, _ whole: Summary, for context: RequestContext) -> Markup {
        let summary = whole.withoutIdlePowerMeter
        let figures = [
            Figure.clock(Double(summary.recordedSeconds)), summary.meanPower.map { "\(Figure.whole($0)) W" },
            summary.normalizedPower.map { "NP \(Figure.whole($0))" },
            summary.intensity.map { "IF \(Figure.decimal($0, places: 2))" },
            summary.stress.map { "TSS \(Figure.whole($0))" },
            summary.kilojoules.map { "\(Figure.whole($0)) kJ" },
            summary.kilocalories.map { "\(Figure.whole($0)) kcal" },
            summary.meanPower == nil ? summary.meanHeartRate.map { "\(Figure.whole($0)) bpm" } : nil,
        ]
        let facts = figures.compactMap { $0?.replacing(" ", with: "\u{A0}") }.joined(separator: " · ")
        return row(
            header.localStart.day, link: "/history/\(header.id)", "<b>\(header.title)</b> \(marks(of: header))", facts)
    }

    private static func row(_ day: Day, link: String, _ title: Markup, _ facts: String) -> Markup {
        """
        <li><time datetime="\(day.iso)">\(day.weekday.shortName)<b>\(day.shortText)</b></time>
        <a class="grow" href="\(link)">\(title)<p class="muted">\(facts)</p></a></li>
        """
    }

    private static func page(_ context: RequestContext) throws -> Response {
        let (sessions, first) = try (context.logbook.sessions(), context.person.weekStart)
        let page = try context.form.whole("page", "The page", in: 1...100_000) ?? 1
        let starts = sessions.map { $0.day.startOfWeek(beginningOn: first) }.reduce(into: [Day]()) {
            if $0.last != $1 { $0.append($1) }
        }
        let cards = starts.dropFirst((page - 1) * weeksPerPage).prefix(weeksPerPage).map { start -> Markup in
            let days = start...start.advanced(by: 6)
            let own = sessions.filter { days ~= $0.day }
            let rows = own.map { session -> Markup in
                switch session.source {
                case .activity(let header, let summary): row(header, summary, for: context)
                case .strength(let workout, _, _):
                    row(
                        session.day, link: titleAndLink(of: session).link, "<b>\(workout.title)</b>",
                        JournalPages.summary(of: workout.sets))
                }
            }
            let total = Week.all(of: own, in: days, beginningOn: first).first.map(totals) ?? ""
            return """
                <section class="card tight"><h2>Week of \(start.shortText) \(start.date.year) <small>\(total)</small></h2><ul class="rows">\(rows)</ul></section>
                """
        }
        let nothing = Widget.empty(
            "Nothing here yet",
            "Ride, log a set, or drop in FIT and TCX files, a Strava or Garmin archive, or Apple Health's export.",
            Widget.link("Go to Today", to: "/", style: "primary"))
        return context.page(
            "History", in: .history,
            """
            \(Widget.heading("History", actions: ImportRoutes.button))\(tabs(current: "/history"))\(if: sessions.isEmpty, nothing)\(cards)
            \(Widget.pager(path: "/history?", page: page, hasMore: starts.count > page * weeksPerPage))
            """)
    }
}
