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
    ]

    private static func showHome(_ context: RequestContext) throws -> Response {
        let strength = context.logbook.strength
        guard let plan = strength.routine.plan, let agenda = try strength.workout.agenda(now: context.now) else {
            return try showSetup(context)
        }
        let page = StrengthHomePage(
            plan: plan, agenda: agenda, weekStart: context.person.weekStart, words: context.setWords)
        return context.strengthPage("Strength", page)
    }

    private static func showSetup(_ context: RequestContext) throws -> Response {
        let page = try RoutineSetupPage(
            present: context.logbook.strength.routine.plan,
            habits: context.logbook.strength.routine.habits(),
            weekStart: context.person.weekStart,
            nextPage: context.form["then"]
        )
        return context.strengthPage("Your routine", scripts: ["step-strips"], page)
    }

    private static func setUp(_ context: RequestContext) throws -> Response {
        let form = context.form
        let earlier = context.logbook.strength.routine.plan
        let habits = try context.logbook.strength.routine.habits()
        let setup = try StrengthSetup(
            preset: preset(in: form, habits: habits),
            hasBar: form.hasBar,
            ableSteps: ableSteps(in: form),
            known: habits.rungs(beside: earlier),
            after: earlier
        )
        try context.logbook.strength.routine.start(setup.plan)
        let nextPath = form["then"] == "devices" ? "/devices" : StrengthPath.home
        return context.redirect(to: nextPath, saying: notice(of: setup, after: earlier))
    }

    private static func preset(in form: FormFields, habits: LoggedHabits) -> RoutinePreset {
        let offered = RoutinePreset.ready + [habits.preset].compactMap { $0 }
        return offered.first { $0.id == form.id("routine") } ?? .on(form.weekdays("day"))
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
        guard earlier != nil else { return lowering.map { Notice($0) } }
        return Notice(lowering ?? "This is your new routine.", undo: StrengthPath.undo(backTo: nil))
    }
}
