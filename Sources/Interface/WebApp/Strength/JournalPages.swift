import Exchange
import HTTPServer
import Logbook
import Plots
import Quantities
import Strength
import TextFormats
import TrainingStore

enum JournalPages {
    static let routes: [Endpoint] = [
        .get("/strength/journal", overview),
        .get("/strength/sets.csv") { try .download($0.logbook.exportSets()) },
        .get("/strength/journal/:day", dayPage),
        .post("/strength/sets") { context in
            let set = try context.logbook.newSet(
                context.form, of: context.exercise(context.form["exercise"]), now: context.now)
            try context.store.add(set, for: context.person.id)
            return context.redirect(to: path(of: set.day))
        },
        .post("/strength/journal/:day/edit") { context in
            try context.redirect(
                to: path(
                    of: context.logbook.editSet(
                        context.form.required("id"), on: day(context), context.form, today: context.today)),
                saying: Notice("Saved."))
        },
        .post("/strength/journal/:day/effort") { context in
            try context.store.setStrengthEffort(
                context.form.whole("effort", "The effort", in: 1...10), on: day(context), for: context.person.id)
            return try context.redirect(to: path(of: day(context)), saying: Notice("Saved."))
        },
        .post("/strength/journal/:day/delete") { context in
            let (id, isUndo, page) = try (
                context.form.required("id"), context.form["undo"] != nil, path(of: day(context))
            )
            try context.store.setLoggedSet(id, isDeleted: !isUndo, for: context.person.id)
            return context.redirect(
                to: page,
                saying: isUndo ? nil : Notice("Set deleted.", undo: "\(page)/delete?undo=yes&id=\(id.urlEncoded)"))
        },
    ]

    private static let words = Catalogue.english

    static func path(of day: Day) -> String { "/strength/journal/\(day.iso)" }

    /// "Full push-up 10, 10 · Knee tuck 25".
    static func summary(of sets: [LoggedSet]) -> String {
        let names = sets.map { $0.name(in: words) }.reduce(into: [String]()) { if !$0.contains($1) { $0.append($1) } }
        return names.prefix(4).map { name in
            "\(name) " + sets.filter { $0.name(in: words) == name }.map(amount).joined(separator: ", ")
        }
        .joined(separator: " · ") + (names.count > 4 ? " …" : "")
    }

    private static func amount(_ set: LoggedSet) -> String {
        let time = set.seconds.map { $0 <= 120 ? "\($0) s" : Figure.clock(Double($0)) }
        let distance = set.details.distance.map {
            "\(Figure.exact($0, places: 2)) \(set.details.distanceUnit ?? "")".singleLine
        }
        let parts = [set.reps.map(String.init), distance, time].compactMap(\.self)
        return parts.isEmpty ? Figure.dash : parts.joined(separator: " / ")
    }

    private static func day(_ context: RequestContext) throws -> Day {
        guard let day = Day(iso: context["day"]) else { throw Failure.notFound }
        return day
    }

    private static func overview(_ context: RequestContext) throws -> Response {
        let (journal, today) = try (context.logbook.journal(), context.today)
        let streaks = journal.streaks(today: today, weekStart: context.person.weekStart)
        let badges = Exercise.all.count { journal.highestLevelMet(of: $0) != nil }
        let stats = Widget.stats([
            ("Streak", String(streaks.current), streaks.current == 1 ? "week" : "weeks"),
            ("Longest", String(streaks.longest), streaks.longest == 1 ? "week" : "weeks"),
            ("Workouts", String(journal.sessions.count), ""), ("Badges", String(badges), "of 60"),
        ])
        let marks = Dictionary(grouping: journal.sessions.suffix(800), by: \.day).mapValues { sessions in
            let count = sessions.flatMap(\.sets).count
            return (
                strength: min(3, 1 + count / 5), text: "\(count) sets",
                link: sessions.first.map { path(of: $0.day) } ?? ""
            )
        }
        let recent = journal.sessions.suffix(8).reversed().map { session -> Markup in
            "<li><a class=\"grow\" href=\"\(path(of: session.day))\"><b>\(session.day.text)</b><p class=\"muted\">\(summary(of: session.sets))</p></a></li>"
        }
        let actions: Markup = """
            \(Widget.link("Add sets", to: path(of: today), icon: .plus))\(ImportRoutes.button)\(Widget.link("CSV", to: "/strength/sets.csv", icon: .download))
            """
        let nothing: Markup =
            "<p class=\"muted\">Nothing yet. Start a workout, or import a CSV file from Strong, Hevy or FitNotes.</p>"
        return context.page(
            "Journal", in: .strength, styles: ["strength"],
            """
            \(Widget.heading("Journal", back: "/strength", actions: actions))
            <div class="card">\(stats)\(YearGrid.markup(endingOn: today, weekStart: context.person.weekStart, marks: marks))</div>
            \(Widget.card("Latest workouts", recent.isEmpty ? nothing : "<ul class=\"rows\">\(recent)</ul>"))
            <div class="columns">\(Ladder.allCases.compactMap { progress(on: $0, journal, today: today) })</div>
            \(Widget.card("Badges", "\(Ladder.allCases.map { wall(of: $0, journal) })"))
            """)
    }

    private static func progress(on ladder: Ladder, _ journal: Journal, today: Day) -> Markup? {
        let records = ladder.exercises.reversed().compactMap(journal.record).map { best -> [Markup] in
            [
                "\(best.name(in: words))", "<b>\(amount(best))</b>",
                "<a href=\"\(path(of: best.day))\">\(best.day.text)</a>",
            ]
        }
        guard !records.isEmpty else { return nil }
        let points = journal.climb(of: ladder).map { (day: $0.day, height: $0.height, best: $0.best) }
        let chart = Chart.climb(points, today: today, catalogue: words)
        return Widget.card(
            words.name(ladder),
            "\(chart.markup)\(Widget.table("\(words.name(ladder)) records", ["Record", "Best set", "Day"], records))")
    }

    private static func wall(of ladder: Ladder, _ journal: Journal) -> Markup {
        let badges = ladder.exercises.map { exercise -> Markup in
            let met = journal.highestLevelMet(of: exercise)?.rawValue ?? 0
            return """
                <a href="/strength/ladders/\(ladder.rawValue)?step=\(exercise.step)" title="\(words.name(exercise))"
                aria-label="\(words.name(exercise)): \(met) of 3 levels met">\(FigureRoutes.icon(exercise, isGrey: met == 0))
                <span>\(String(repeating: "●", count: met) + String(repeating: "○", count: 3 - met))</span></a>
                """
        }
        return "<h3>\(words.name(ladder))</h3><div class=\"badges\">\(badges)</div>"
    }

    private static func dayPage(_ context: RequestContext) throws -> Response {
        let day = try day(context)
        let rows = try context.logbook.sets(on: day).map { set -> Markup in
            let load = set.details.weight.map { "\($0.rounded(places: 2).json.text) \(set.details.weightUnit ?? "")" }
            let facts = [amount(set), set.side?.rawValue, set.isWarmUp ? "warm-up" : nil, load, set.details.note]
                .compactMap(\.self)
            return """
                <li><details class="grow"><summary><b>\(set.name(in: words))</b> <span class="muted">\(facts.joined(separator: " · "))</span></summary>
                <form method="post" action="\(path(of: day))/edit" class="stack">\(Widget.hidden("id", set.id))\(fields(of: set, on: day))
                <div class="actions"><button class="button primary">Save</button></div></form></details>
                \(Widget.action("Delete this set", posting: "\(path(of: day))/delete", ["id": set.id], style: "icon quiet", icon: .bin))</li>
                """
        }
        let exercises = Exercise.all.map { ($0.id, "\(words.name($0.ladder)) \($0.step): \(words.name($0))") }
        let form: Markup = """
            <form method="post" action="/strength/sets" class="stack">
            \(Widget.select("Exercise", name: "exercise", exercises, selected: context.logbook.strengthPlan?.rung(.pushUp).exercise.id))
            \(fields(of: nil, on: day))<div class="actions"><button class="button primary">Add set</button></div></form>
            """
        let felt = try context.store.strengthDays(for: context.person.id)[day]
        let sets: Markup = """
            <ul class="rows">\(rows)</ul><p class="muted">\(felt?.heartRate.map { "Mean heart rate: \(Figure.whole($0)) bpm" } ?? "")</p>
            <form method="post" action="\(path(of: day))/effort" data-submits-itself>\(ActivityPage.effortChoice(felt?.effort))</form>
            """
        let list: Markup = rows.isEmpty ? "<p class=\"muted\">No sets on this day.</p>" : sets
        return context.page(
            day.text, in: .strength, styles: ["strength"],
            """
            \(Widget.heading(day.text, back: "/strength/journal"))
            <div class="columns">\(Widget.card("Sets", list))\(Widget.card("Add a set", form))</div>
            """)
    }

    private static func fields(of set: LoggedSet?, on day: Day) -> Markup {
        let label = set.map { $0.isTimed ? "Seconds" : "Reps" } ?? "Reps, or seconds held"
        let sides = Widget.select(
            "Side", name: "side", [("", "Both"), ("right", "Right"), ("left", "Left")], selected: set?.side?.rawValue)
        return """
            <div class="fields">\(Widget.number(label, name: "amount", value: set.flatMap { $0.isTimed ? $0.seconds : $0.reps }.map(Double.init)))
            \(Widget.date("Day", day))\(if: set == nil || set?.exercise?.isPerSide == true, sides)
            \(Widget.select("Kind", name: "warm_up", [("", "Work set"), ("yes", "Warm-up")], selected: set?.isWarmUp == true ? "yes" : ""))</div>
            """
    }
}
