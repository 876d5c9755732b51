import HTTPMessages
import Logbook
import People
import Quantities
import Strength

/// Edit mode: which ladders on which day, and the step of each.
enum WeekRoutes {
    static let routes: [Endpoint] = [
        .get("/strength/week", showWeek),
        .post("/strength/week", changeDay),
        .post("/strength/options", changeOptions),
        .get("/strength/ladders/:ladder", showLadder),
        .post("/strength/rung", moveToRung),
    ]

    private static func showWeek(_ context: RequestContext) throws -> Response {
        guard let plan = context.logbook.strength.routine.plan else { return context.redirect(to: StrengthPath.home) }
        let day = try context.form.weekday("day") ?? context.today.weekday
        let page = WeekEditorPage(plan: plan, day: day, weekStart: context.person.weekStart)
        return context.strengthPage("Edit the week", page)
    }

    private static func changeDay(_ context: RequestContext) throws -> Response {
        let form = context.form
        let day = try form.weekday("day") ?? context.today.weekday
        let ladders = form.ladders
        let before = try context.logbook.strength.routine.setLadders(ladders, on: day)
        let notice = removalNotice(on: day, before: before, after: ladders)
        return context.redirect(to: StrengthPath.week(on: day), saying: notice)
    }

    private static func changeOptions(_ context: RequestContext) throws -> Response {
        let form = context.form
        let restSeconds = try form.whole("rest", "The rest", in: StrengthPlan.restLimits, unit: "s") ?? 0
        try context.logbook.strength.routine.setOptions(restSeconds: restSeconds, hasBar: form.hasBar)
        return context.redirect(to: StrengthPath.week, saying: Notice("Saved."))
    }

    private static func showLadder(_ context: RequestContext) throws -> Response {
        guard let ladder = Ladder(rawValue: context["ladder"]) else { throw Failure.notFound }
        let form = context.form
        let page = try LadderPage(
            ladder: ladder,
            plan: context.logbook.strength.routine.plan,
            stepNumber: form.whole("step", "The step", in: ladder.stepNumbers),
            weekday: form.weekday("day")
        )
        return context.strengthPage(exerciseWords.name(ladder), scripts: ["carousel"], page)
    }

    private static func moveToRung(_ context: RequestContext) throws -> Response {
        let form = context.form
        let rung = try Rung(form.step(), form.level())
        let backPath = try LadderPage.backPath(to: form.weekday("day"))
        let before = try context.logbook.strength.routine.move(to: rung)
        return context.redirect(to: backPath, saying: moveNotice(from: before, to: rung))
    }

    private static func removalNotice(on day: Weekday, before: [Ladder], after: [Ladder]) -> Notice? {
        guard let removed = before.first(where: { !after.contains($0) }) else { return nil }
        let undo = "\(StrengthPath.week(on: day))&ladders=\(before.formValue.urlEncoded)"
        return Notice("\(exerciseWords.name(removed)) is off \(day.name).", undo: undo)
    }

    private static func moveNotice(from before: Rung, to rung: Rung) -> Notice {
        let undo = "\(StrengthPath.rung)?exercise=\(before.step.id)&level=\(before.level.rawValue)"
        return Notice("From now on: \(exerciseWords.name(rung.step)), \(exerciseWords.target(rung)).", undo: undo)
    }
}
