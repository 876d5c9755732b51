import HTTPServer
import Logbook
import Physiology
import Planning
import Plots
import Quantities
import TextFormats
import TrainingStore

enum TrendsPage {
    static let routes: [Endpoint] = [.get("/trends", page)]

    private static let periods = [("42", "6 weeks"), ("182", "6 months"), ("365", "Year"), ("20000", "All")]

    private static func page(_ context: RequestContext) throws -> Response {
        let (sessions, today) = try (context.logbook.sessions().filter(\.counts), context.today)
        let length = try context.form.whole("days", "The period", in: 7...20_000) ?? 182
        let days =
            min(today.advanced(by: -13), max(today.advanced(by: 1 - length), sessions.last?.day ?? today))...today
        let curves = try context.store.powerCurves(for: context.person.id)
        let choice: Markup =
            "<form data-submits-itself>\(Widget.choices("Period", name: "days", periods, selected: [String(length)]))</form>"
        let nothing = Widget.empty(
            "No trends yet", "They appear after your first real ride or workout. You can also import your past.",
            ImportRoutes.button)
        let weeks = Week.all(of: sessions, in: days, beginningOn: context.person.weekStart)
        let charts = [
            (
                "Time by week",
                Chart.weekly(
                    "Hours by week",
                    weeks.map {
                        WeekBar(
                            start: $0.start, value: Double($0.seconds) / 3600, text: Figure.span(Double($0.seconds)))
                    }, unit: "h",
                    style: "cool")
            ),
            (
                "Load by week",
                Chart.weekly(
                    "Load by week",
                    weeks.map { WeekBar(start: $0.start, value: $0.load, text: "load \(Figure.whole($0.load))") },
                    unit: "load",
                    style: "warm")
            ),
        ]
        let cards =
            try charts.map { title, chart in sessions.isEmpty ? nil : chart.map { Widget.card(title, $0.markup) } } + [
                power(curves, since: length > 10_000 ? nil : today.advanced(by: 1 - length)),
                "<div class=\"stack\">\(context.person.rides ? MeasurementCards.ftp(context, curves: curves) : nil)\(MeasurementCards.weight(context))</div>",
            ]
        return context.page(
            "Trends", in: .history,
            """
            \(Widget.heading("Trends"))\(HistoryPage.tabs(current: "/trends"))
            \(sessions.isEmpty ? nothing : fitness(sessions.fitness(through: today).filter { days ~= $0.day }, choice: choice))
            <div class="columns even">\(cards.compactMap(\.self))</div>
            """)
    }

    private static func fitness(_ days: [Fitness], choice: Markup) -> Markup {
        let stats = Widget.stats([
            ("Fitness", Figure.whole(days.last?.fitness), ""), ("Fatigue", Figure.whole(days.last?.fatigue), ""),
            ("Form", Figure.whole(days.last?.form), ""),
        ])
        return Widget.card(
            "Fitness, fatigue and form", id: "fitness",
            """
            \(choice)\(stats)\(Chart.fitness(days)?.markup)\(Widget.legend([("warm", "Fitness: six weeks' load"), ("violet", "Fatigue: a week's load"), ("cool", "Form: yesterday's difference")]))
            <p class="muted"><small>Load is TSS where there is power. Otherwise it comes from the effort that you gave, or from heart rate,
            or from an assumed effort: 5 for strength and 3 for the rest.</small></p>
            """)
    }

    private static func power(_ curves: [(start: LocalTime, curve: PowerCurve)], since: Day?) -> Markup? {
        let (ever, period) = (
            PowerCurve(bestOf: curves) { _ in true }, PowerCurve(bestOf: curves) { $0.day >= since ?? $0.day }
        )
        guard
            let chart = Chart.powerCurves([
                DrawnCurve("This period", style: "warm thick", curve: period),
                DrawnCurve("ever", style: "earlier", curve: ever),
            ])
        else { return nil }
        let rows = [5, 60, 300, 1200, 3600].map { seconds -> [Markup] in
            [
                "\(Figure.span(Double(seconds)))", "<b>\(Figure.whole(period[seconds]))</b>",
                "\(Figure.whole(ever[seconds]))",
            ]
        }
        let model = CriticalPower(period)
        let stats = Widget.stats([
            ("Critical power", Figure.whole(model?.watts), "W"),
            ("W′", Figure.decimal(model.map { $0.reserveJoules / 1000 }, places: 1), "kJ"),
        ])
        return Widget.card(
            "Best power",
            """
            \(chart.markup)\(Widget.legend([("warm", "This period"), ("earlier", "Ever")]))\(Widget.table("Best power by duration", ["For", "This period, W", "Ever, W"], rows))
            \(stats)\(if: model == nil, "<p class=\"muted\">These two need all-out efforts of 3 to 15 minutes in the period.</p>")
            """)
    }
}
