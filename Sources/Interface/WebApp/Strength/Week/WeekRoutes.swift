import HTTPMessages
import Logbook
import People
import Quantities
import Strength

/// The week as a whole, and the person's step on each ladder.
enum WeekRoutes {
    static let routes: [Endpoint] = [
        .get("/strength/week", showWeek),
        .post("/strength/options", changeOptions),
        .get("/strength/ladders/:ladder", showLadder),
        .post("/strength/rung", moveToRung),
        .post("/strength/undo", undoChange),
    ]

    private static func showWeek(_ context: RequestContext) throws -> Response {
        guard let plan = context.logbook.strength.routine.plan else { return context.redirect(to: StrengthPath.home) }
        return context.strengthPage("Edit the week", RoutinesPage(plan: plan, weekStart: context.person.weekStart))
    }

    private static func changeOptions(_ context: RequestContext) throws -> Response {
        let form = context.form
        let restSeconds = try form.whole("rest", "The rest", in: StrengthPlan.restLimits, unit: "s") ?? 0
        try context.logbook.strength.routine.setOptions(restSeconds: restSeconds, hasBar: form.hasBar)
        return context.redirect(to: StrengthPath.week, saying: Notice("Saved."))
    }

    private static func showLadder(_ context: RequestContext) throws -> Response {
        guard let ladder = Ladder(rawValue: context["ladder"]) else { throw Failure.notFound }
        let page = try LadderPage(
            ladder: ladder,
            plan: context.logbook.strength.routine.plan,
            stepNumber: context.form.whole("step", "The step", in: ladder.stepNumbers),
            routine: context.form.id("routine")
        )
        return context.strengthPage(exerciseWords.name(ladder), scripts: ["carousel"], page)
    }

    private static func moveToRung(_ context: RequestContext) throws -> Response {
        let form = context.form
        let rung = try Rung(form.step(), form.level())
        try context.logbook.strength.routine.move(to: rung)
        let text = "From now on: \(exerciseWords.name(rung.step)), \(exerciseWords.target(rung))."
        let notice = Notice(text, undo: StrengthPath.undo(backTo: form.id("routine")))
        return context.redirect(to: StrengthPath.routineOrHome(form.id("routine")), saying: notice)
    }

    private static func undoChange(_ context: RequestContext) throws -> Response {
        try context.logbook.strength.routine.undo()
        return context.redirect(to: StrengthPath.routineOrHome(context.form.id("routine")), saying: Notice("Undone."))
    }
}
