import HTTPServer
import Logbook
import Quantities
import Strength
import TextFormats
import TrainingStore

/// The workout under way. Everything that it needs is in the page, so that it goes on while the hub is away.
enum RecordingSheet {
    static let routes: [Endpoint] = [
        .get("/strength/workout", page),
        .post("/strength/workout") { context in
            let ladders = WeekEditor.ladders(in: context.form["ladders"])
            try context.logbook.changeStrengthPlan {
                $0.start(ladders.map($0.rung), on: context.today, at: context.now.unixTime)
            }
            return context.redirect(to: "/strength/workout")
        },
        // A phone sends these from its queue, perhaps twice, and perhaps after it has changed hands.
        .post("/api/strength/:person/:change") { context in
            guard let person = context.people.first(where: { String($0.id) == context["person"] }) else {
                throw Failure.notFound
            }
            let (logbook, fields) = (Logbook(store: context.store, person: person), context.form)
            switch context["change"] {
            case "log":
                let set = Result {
                    try logbook.newSet(fields, of: context.exercise(fields["exercise"]), now: context.now)
                }
                try context.store.add(set.mapError { Failure(status: 422, message: "\($0)") }.get(), for: person.id)
            case "undo": try context.store.setLoggedSet(fields.required("id"), isDeleted: true, for: person.id)
            case "move-up":
                let rung = try Rung(
                    context.exercise(fields["exercise"]), Level(rawValue: Int(fields["level"] ?? "") ?? 1) ?? .beginner)
                try logbook.changeStrengthPlan { $0.move(to: rung) }
            case "finish":
                try logbook.changeStrengthPlan { plan in
                    if plan.openWorkout(at: 0).map({ String($0.startedAt) }) == fields["started"] {
                        plan.finishWorkout()
                    }
                }
            default: throw Failure.notFound
            }
            return try .json(state(of: logbook.reloaded(), on: fields.day("day") ?? context.today))
        },
    ]

    private static let words = Catalogue.english

    private static func state(of logbook: Logbook, on day: Day) throws -> JSON {
        let sets = try logbook.sets(on: day)
        let progress = (logbook.strengthPlan?.openWorkout(at: 0)?.rungs ?? []).map { rung -> (String, JSON) in
            let offer = logbook.offer(on: rung.exercise.ladder, after: sets).map { next -> JSON in
                let needsBar = next.exercise.needsBar && logbook.strengthPlan?.hasBar == false
                let place = next.exercise == rung.exercise ? words.name(next.level) : words.name(next.exercise)
                return [
                    "exercise": next.exercise.id, "level": next.level.rawValue,
                    "text": "Next: \(place), \(words.target(next))\(needsBar ? " (needs a bar)" : "")",
                ]
            }
            return (
                rung.exercise.id,
                ["done": rung.setsDone(in: sets), "is_complete": rung.isComplete(in: sets), "offer": offer]
            )
        }
        let logged = sets.map { set -> JSON in
            [
                "id": set.id, "exercise": set.exercise?.id, "amount": set.amount, "side": set.side?.rawValue ?? "",
                "warm_up": set.isWarmUp ? "yes" : "",
            ]
        }
        return ["person": logbook.person.id, "day": day.iso, "sets": logged, "progress": JSON.object(progress)]
    }

    private static func page(_ context: RequestContext) throws -> Response {
        guard let plan = context.logbook.strengthPlan, let workout = plan.openWorkout(at: context.now.unixTime),
            !workout.rungs.isEmpty
        else { return context.redirect(to: "/strength") }
        let (journal, sets) = try (context.logbook.journal(), context.logbook.sets(on: workout.day))
        let panels = workout.rungs.map { rung in
            (
                words.name(rung.exercise),
                panel(rung, lastTime: journal.history(of: rung.exercise).last { $0.day < workout.day }?.sets ?? [])
            )
        }
        let body: Markup = try """
        <main class="sheet" id="sheet" data-state="\(state(of: context.logbook, on: workout.day).text)" data-rest="\(plan.restSeconds)"
        data-started="\(workout.startedAt)"><header><a class="button icon quiet" href="/strength" aria-label="Back">\(Icon.left.markup)</a>
        <h1 class="grow">\(workout.day.weekday.name)</h1><button class="button" id="pace" aria-pressed="false">Pace</button>
        <button class="button" id="finish">\(Icon.flag.markup)Finish</button></header>
        \(FigureRoutes.carousel(panels, startingAt: workout.rungs.firstIndex { !$0.isComplete(in: sets) } ?? 0))
        <footer><p id="timer"></p><button class="button quiet" id="skip-rest" hidden>Skip</button>
        <p id="away" role="status" hidden>The hub is away. Sets wait on this screen.</p></footer></main>
        """
        return .html(Layout.document(title: "Workout", body: body, styles: ["strength"], scripts: ["recording"]))
    }

    private static func panel(_ rung: Rung, lastTime: [LoggedSet]) -> Markup {
        let exercise = rung.exercise
        let amounts = lastTime.isEmpty ? [rung.target.amount] : lastTime.map(\.amount)
        let sides = Widget.choices("Side", name: "side", [("right", "Right"), ("left", "Left")], selected: ["right"])
        return """
            \(FigureRoutes.stage(exercise))
            <form class="stack recorder" data-exercise="\(exercise.id)" data-amounts="\(amounts.json.text)" data-sets="\(rung.target.sets)"
            \(if: exercise.isHold, "data-hold=\"\(rung.target.amount)\"")>
            <div class="heading"><div class="grow"><h2>\(words.name(exercise))</h2><p class="muted">\(words.name(rung.level)): <b>\(words.target(rung))</b>
            \(if: !lastTime.isEmpty, "· last time \(amounts.map(String.init).joined(separator: ", "))")</p></div><span class="tag" data-progress></span></div>
            <details><summary>How to do it\(if: words.caution(exercise) != nil, ", safely")</summary>\(FigureRoutes.instructions(exercise))</details>
            <div class="banner" data-offer hidden><span><b>Target met.</b> <span></span></span><button type="button" class="button primary">Move up</button></div>
            <ul class="logged" aria-label="Sets logged"></ul>
            <div class="actions keypad"><div class="stepper grow">
            <button type="button" class="button icon" data-step="-1" aria-label="One less">\(Icon.minus.markup)</button>
            <label><input name="amount" type="number" inputmode="numeric" min="1" max="\(LoggedSet.mostReps)" required><small>\(exercise.isHold ? "seconds" : "reps")</small></label>
            <button type="button" class="button icon" data-step="1" aria-label="One more">\(Icon.plus.markup)</button></div>
            \(if: exercise.isPerSide, sides)\(if: exercise.isHold, "<button type=\"button\" class=\"button\" data-timer data-once>Start timer</button>")</div>
            <div class="actions keypad">\(Widget.choices("Kind of set", name: "warm_up", [("yes", "Warm-up")], selected: [], isMultiple: true))
            <button class="button primary grow">Log set</button></div></form>
            """
    }
}
