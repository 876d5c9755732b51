import HTTPServer
import Logbook
import Quantities
import Strength
import TextFormats
import TrainingStore

enum StrengthHome {
    static let routes: [Endpoint] = [
        .get("/strength") { context in
            try context.logbook.strengthPlan.map { try home(context, plan: $0) } ?? setUp(context)
        },
        .get("/strength/setup", setUp),
        .post("/strength/setup") { context in
            let lowered = try context.logbook.setUpStrength(context.form).map { words.name($0).lowercased() }
            return context.redirect(
                to: context.form["then"] == "devices" ? "/devices" : "/strength",
                saying: lowered.isEmpty
                    ? nil : Notice("With no bar, you start at \(lowered.joined(separator: " and "))."))
        },
    ]

    private static let words = Catalogue.english

    /// The day's exercises, planned or not, with the button that starts them, or what to do on a day without any.
    static func today(_ context: RequestContext, plan: StrengthPlan) throws -> Markup {
        let open = plan.openWorkout(at: context.now.unixTime)
        let day = open?.day ?? context.today
        let (sets, planned, opened) = try (context.logbook.sets(on: day), plan[day.weekday], open?.rungs ?? [])
        let others = Ladder.allCases.filter { ladder in
            !planned.contains(ladder) && sets.contains { $0.exercise?.ladder == ladder && !$0.isWarmUp }
        }
        let rest = (planned + others).filter { !opened.map(\.exercise.ladder).contains($0) }
        let rungs = opened + rest.map { plan.rung($0, asWorkedIn: sets) }
        guard !rungs.isEmpty else { return restDay(context, plan: plan) }
        let rows = rungs.map { rung -> Markup in
            let isDone = rung.isComplete(in: sets)
            return row(
                rung, isGrey: !isDone,
                Widget.tag(
                    "\(isDone ? "✓ " : "")\(rung.setsDone(in: sets)) of \(rung.target.sets)",
                    style: isDone ? "good" : ""))
        }
        let isWorkLeft = rungs.dropFirst(opened.count).contains { !$0.isComplete(in: sets) }
        let all = rungs.map(\.exercise.ladder)
        let buttons: Markup =
            open != nil
            ? "\(Widget.link("Resume workout", to: "/strength/workout", style: "primary", icon: .play))\(if: isWorkLeft, start("Do all of these", all))"
            : start(isWorkLeft ? "Start workout" : "Do more", all, style: isWorkLeft ? "primary" : "")
        return "<ul class=\"rows\">\(rows)</ul><div class=\"actions\">\(buttons)</div>"
    }

    private static func restDay(_ context: RequestContext, plan: StrengthPlan) -> Markup {
        guard let next = plan.nextDay(after: context.today) else {
            return
                "<p>Your week is empty.</p><div class=\"actions\">\(Widget.link("Add exercises", to: "/strength/week", style: "primary"))</div>"
        }
        let names = plan[next.weekday].map { words.name($0).lowercased() }.joined(separator: ", ")
        return "<p><b>Rest day.</b> Strength is built while you recover. Next, on \(next.weekday.name): \(names).</p>"
    }

    static func row(_ rung: Rung, isGrey: Bool = false, from origin: String = "", _ trailing: Markup) -> Markup {
        """
        <li class="exercise"><a class="grow" href="/strength/ladders/\(rung.exercise.ladder.rawValue)\(origin)">\(FigureRoutes.icon(rung.exercise, isGrey: isGrey))
        <div><b>\(words.name(rung.exercise))</b><p class="muted">Step \(rung.exercise.step) · \(words.name(rung.level)) · \(words.target(rung))</p></div></a>
        \(trailing)</li>
        """
    }

    private static func start(_ label: String, _ ladders: [Ladder], style: String = "") -> Markup {
        Widget.action(
            label, posting: "/strength/workout", ["ladders": ladders.map(\.rawValue).joined(separator: " ")],
            style: style, icon: .play)
    }

    private static func home(_ context: RequestContext, plan: StrengthPlan) throws -> Response {
        let days = context.person.weekStart.week.filter { !plan[$0].isEmpty }.map { day -> Markup in
            """
            <li><div class="grow"><b>\(day.name)</b><p class="muted">\(plan[day].map(words.name).joined(separator: ", "))</p></div>
            \(start("Do \(day.name)'s routine now", plan[day], style: "icon"))</li>
            """
        }
        let ladders = Ladder.allCases.map {
            row(plan.rung($0), start("Do \(words.name($0).lowercased()) now", [$0], style: "icon"))
        }
        let actions: Markup =
            "\(Widget.link("Journal", to: "/strength/journal"))\(Widget.link("Edit", to: "/strength/week", icon: .pencil))"
        return try context.page(
            "Strength", in: .strength, styles: ["strength"],
            """
            \(Widget.heading("Strength", actions: actions))<div class="columns" data-daily><div class="stack">
            \(Widget.card("Today", today(context, plan: plan)))\(if: !days.isEmpty, Widget.card("Your week", "<ul class=\"rows\">\(days)</ul>"))</div>
            \(Widget.card("Your ladders", "<ul class=\"rows\">\(ladders)</ul>"))</div>
            """)
    }

    private static func setUp(_ context: RequestContext) -> Response {
        let routines =
            Routine.ready.map { ($0.name, $0.name, $0.summary) } + [("own", "My own days", "Pick them below")]

        let days = context.person.weekStart.week.map { (String($0.rawValue), $0.shortName) }
        let steps = Ladder.allCases.map { ladder in
            let choices = ladder.exercises.map {
                (
                    String($0.step),
                    "\($0.step). \(words.name($0)): \(words.target(Rung($0, .intermediate)))\($0.needsBar ? ", on a bar" : "")"
                )
            }
            return Widget.select(words.name(ladder), name: ladder.rawValue, choices, selected: "1")
        }
        return context.page(
            "Your routine", in: .strength, styles: ["strength"],
            """
            <form class="card narrow" method="post" action="/strength/setup"><h1>Your routine</h1>
            <p class="muted">Six movements, each a ladder of ten steps. You need a floor, a wall and a ball.</p>
            \(Widget.options("When do you train?", name: "routine", routines))
            <div class="own-days">\(Widget.choices("Days", name: "day", days, selected: [], isMultiple: true))</div>
            \(Widget.choices("Do you have a pull-up bar?", name: "bar", [("yes", "Yes"), ("no", "No")], selected: ["yes"]))
            <h2>Where do you start?</h2><p class="muted">Pick the hardest that you could do today in slow, clean form.
            In doubt, begin at step 1: joints need longer than muscles.</p>\(steps)
            \(Widget.hidden("then", context.form["then"] ?? ""))<button class="button primary">Make my routine</button></form>
            """)
    }
}
