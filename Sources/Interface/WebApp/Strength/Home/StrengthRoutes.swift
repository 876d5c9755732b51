import HTTPMessages
import Logbook
import People
import Quantities
import Strength
import TextFormats

/// The Strength page, and the making of a routine.
enum StrengthRoutes {
    static let routes: [Endpoint] = [
        .get("/strength", showHome),
        .get("/strength/setup", showSetup),
        .post("/strength/setup", setUp),
        .post("/strength/setup/undo", undoSetup),
    ]

    private static func showHome(_ context: RequestContext) throws -> Response {
        let strength = context.logbook.strength
        guard let plan = strength.routine.plan, let agenda = try strength.agenda(now: context.now) else {
            return showSetup(context)
        }
        let page = StrengthHomePage(plan: plan, agenda: agenda, weekStart: context.person.weekStart)
        return context.strengthPage("Strength", page)
    }

    private static func showSetup(_ context: RequestContext) -> Response {
        let page = RoutineSetupPage(
            present: context.logbook.strength.routine.plan,
            weekStart: context.person.weekStart,
            nextPage: context.form["then"]
        )
        return context.strengthPage("Your routine", page)
    }

    private static func setUp(_ context: RequestContext) throws -> Response {
        let form = context.form
        let earlier = context.logbook.strength.routine.plan
        let setup = try StrengthSetup(
            routine: routine(in: form),
            hasBar: form.hasBar,
            ableSteps: ableSteps(in: form),
            after: earlier
        )
        try context.logbook.strength.routine.start(setup.plan)
        let nextPath = form["then"] == "devices" ? "/devices" : StrengthPath.home
        return context.redirect(to: nextPath, saying: notice(of: setup, after: earlier))
    }

    private static func undoSetup(_ context: RequestContext) throws -> Response {
        try context.logbook.strength.routine.start(StrengthPlan(form: context.form))
        return context.redirect(to: StrengthPath.home, saying: Notice("Your earlier routine is back."))
    }

    private static func routine(in form: FormFields) -> Routine {
        if let ready = Routine.ready.first(where: { $0.id == form.id("routine") }) {
            return ready
        }
        return .on(form.weekdays("day"))
    }

    private static func ableSteps(in form: FormFields) throws -> [Ladder: Int] {
        var steps: [Ladder: Int] = [:]
        for ladder in Ladder.main {
            steps[ladder] = try form.whole(ladder.rawValue, "The step", in: ladder.stepNumbers)
        }
        return steps
    }

    private static func notice(of setup: StrengthSetup, after earlier: StrengthPlan?) -> Notice? {
        let names = setup.lowered.map { exerciseWords.name($0).lowercased() }
        let lowering = names.isEmpty ? nil : "With no bar, you start at \(names.joined(separator: " and "))."
        guard let earlier else { return lowering.map { Notice($0) } }
        return Notice(lowering ?? "This is your new routine.", undo: "\(StrengthPath.undoSetup)?\(earlier.query)")
    }
}
