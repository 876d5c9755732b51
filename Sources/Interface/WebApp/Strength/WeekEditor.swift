import HTTPServer
import Logbook
import Quantities
import Strength
import TextFormats
import TrainingStore

/// Edit mode: which ladders on which day, and the step of each.
enum WeekEditor {
    static let routes: [Endpoint] = [
        .get("/strength/week", week),
        .post("/strength/week") { context in
            let (day, ladders) = try (weekday(context), ladders(in: context.form["ladders"]))
            let before = context.logbook.strengthPlan?[day] ?? []
            try context.logbook.changeStrengthPlan { $0[day] = ladders }
            let notice = before.first { !ladders.contains($0) }.map {
                Notice(
                    "\(words.name($0)) is off \(day.name).",
                    undo: "/strength/week?day=\(day.rawValue)&ladders=\(text(of: before).urlEncoded)")
            }
            return context.redirect(to: "/strength/week?day=\(day.rawValue)", saying: notice)
        },
        .post("/strength/options") { context in
            let rest = try context.form.whole("rest", "The rest", in: 0...900, unit: "s") ?? 0
            try context.logbook.changeStrengthPlan { ($0.restSeconds, $0.hasBar) = (rest, context.form["bar"] != "no") }
            return context.redirect(to: "/strength/week", saying: Notice("Saved."))
        },
        .get("/strength/ladders/:ladder", ladder),
        .post("/strength/rung") { context in
            let rung = try Rung(
                context.exercise(context.form["exercise"]),
                Level(rawValue: context.form.whole("level", "The level", in: 1...3) ?? 1) ?? .beginner)
            let before = context.logbook.strengthPlan?.rung(rung.exercise.ladder)
            try context.logbook.changeStrengthPlan { $0.move(to: rung) }
            let undo = before.map { "/strength/rung?exercise=\($0.exercise.id)&level=\($0.level.rawValue)" }
            return try context.redirect(
                to: origin(context),
                saying: Notice("From now on: \(words.name(rung.exercise)), \(words.target(rung)).", undo: undo))
        },
    ]

    private static let words = Catalogue.english

    static func ladders(in text: String?) -> [Ladder] {
        (text ?? "").split(separator: " ").prefix(Ladder.allCases.count).compactMap { Ladder(rawValue: String($0)) }
    }

    private static func text(of ladders: [Ladder]) -> String { ladders.map(\.rawValue).joined(separator: " ") }

    private static func weekday(_ context: RequestContext) throws -> Weekday {
        try context.form.whole("day", "The weekday", in: 0...6).flatMap(Weekday.init) ?? context.today.weekday
    }

    private static func origin(_ context: RequestContext) throws -> String {
        try context.form["day"] == nil ? "/strength" : "/strength/week?day=\(weekday(context).rawValue)"
    }

    private static func week(_ context: RequestContext) throws -> Response {
        guard let plan = context.logbook.strengthPlan else { return context.redirect(to: "/strength") }
        let day = try weekday(context)
        let own = plan[day]
        func change(_ label: String, _ icon: Icon, to ladders: [Ladder], style: String = "icon quiet") -> Markup {
            Widget.action(
                label, posting: "/strength/week", ["day": String(day.rawValue), "ladders": text(of: ladders)],
                style: style, icon: icon)
        }
        let tabs = context.person.weekStart.week.map { tab -> Markup in
            """
            <a href="/strength/week?day=\(tab.rawValue)"\(if: tab == day, " aria-current=\"page\"")>\(tab.shortName)\
            <small>\(plan[tab].isEmpty ? "rest" : String(plan[tab].count))</small></a>
            """
        }
        let rows = own.enumerated().map { index, ladder in
            var moved = own
            moved.swapAt(index, index == 0 ? min(1, own.count - 1) : index - 1)
            let name = words.name(ladder).lowercased()
            let reorder = change("Move \(name) \(index == 0 ? "down" : "up")", index == 0 ? .down : .up, to: moved)
            return StrengthHome.row(
                plan.rung(ladder), from: "?day=\(day.rawValue)",
                "\(if: own.count > 1, reorder)\(change("Remove \(name)", .bin, to: own.filter { $0 != ladder }))")
        }
        let additions = Ladder.allCases.filter { !own.contains($0) }.map {
            change(words.name($0), .plus, to: own + [$0], style: "")
        }
        let options: Markup = """
            <form method="post" action="/strength/options" class="stack"><div class="fields">
            \(Widget.number("Rest between sets", name: "rest", value: Double(plan.restSeconds), unit: "s"))
            \(Widget.choices("Pull-up bar", name: "bar", [("yes", "Yes"), ("no", "No")], selected: [plan.hasBar ? "yes" : "no"]))</div>
            <div class="actions"><button class="button">Save</button>\(Widget.link("Start a new routine", to: "/strength/setup", style: "quiet"))</div></form>
            """
        let list: Markup = """
            \(if: own.isEmpty, "<p class=\"muted\">A rest day. Add a movement to train on it.</p>")<ul class="rows">\(rows)</ul>
            <div class="actions">\(additions)</div>
            """
        return context.page(
            "Edit the week", in: .strength, styles: ["strength"],
            """
            \(Widget.heading("Edit the week", actions: Widget.link("Done", to: "/strength", style: "primary")))
            <nav class="tabs" aria-label="Weekdays">\(tabs)</nav><div class="columns">\(Widget.card(day.name, list))\(Widget.card("Options", options))</div>
            """)
    }

    private static func ladder(_ context: RequestContext) throws -> Response {
        guard let ladder = Ladder(rawValue: context["ladder"]) else { throw Failure.notFound }
        let plan = context.logbook.strengthPlan
        let panels = ladder.exercises.map { exercise -> (String, Markup) in
            let levels = Level.allCases.map { level -> Markup in
                let isCurrent = plan?.rung(ladder) == Rung(exercise, level)
                return """
                    <button class="button level\(if: isCurrent, " chosen")" name="level" value="\(level.rawValue)">
                    <small>\(if: isCurrent, "✓ ")\(words.name(level))</small>\(words.target(Rung(exercise, level)))</button>
                    """
            }
            return (
                "Step \(exercise.step)",
                """
                \(FigureRoutes.stage(exercise))<div class="stack"><div><p class="muted">Step \(exercise.step) of 10
                \(if: exercise.needsBar && plan?.hasBar == false, Widget.tag("Needs a bar", style: "bad"))</p><h2>\(words.name(exercise))</h2></div>
                \(FigureRoutes.instructions(exercise))
                <form method="post" action="/strength/rung" class="levels">\(Widget.hidden("exercise", exercise.id))
                \(Widget.hidden("day", context.form["day"] ?? ""))\(levels)</form>
                <a class="button quiet" href="/strength/exercises/\(exercise.id)/figure.glb" download>\(Icon.download.markup)Animation (.glb)</a></div>
                """
            )
        }
        let step =
            try context.form.whole("step", "The step", in: Exercise.steps) ?? plan?.rung(ladder).exercise.step ?? 1
        return try context.page(
            words.name(ladder), in: .strength, styles: ["strength"], scripts: ["carousel"],
            "\(Widget.heading(words.name(ladder), "Swipe to a step, and tap your level.", back: origin(context)))\(FigureRoutes.carousel(panels, startingAt: step - 1))"
        )
    }
}
