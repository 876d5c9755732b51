import HTTPServer
import Logbook
import Quantities
import Strength
import TextFormats
import TrainingStore

/// The Strength page, and the making of a routine.
enum StrengthRoutes {
    static let routes: [Endpoint] = [
        .get("/strength", showHome),
        .get("/strength/setup", showSetup),
        .post("/strength/setup", setUp),
    ]

    /// Today's strength list, for the Today page.
    static func today(_ context: RequestContext, plan: StrengthPlan) throws -> Markup {
        try StrengthAgendaList(agenda: agenda(context, plan: plan)).body
    }

    private static func showHome(_ context: RequestContext) throws -> Response {
        guard let plan = context.logbook.strengthPlan else { return showSetup(context) }
        let agenda = try agenda(context, plan: plan)
        let page = StrengthHomePage(plan: plan, agenda: agenda, weekStart: context.person.weekStart)
        return context.strengthPage("Strength", page)
    }

    private static func showSetup(_ context: RequestContext) -> Response {
        let page = RoutineSetupPage(weekStart: context.person.weekStart, nextPage: context.form["then"])
        return context.strengthPage("Your routine", page)
    }

    private static func setUp(_ context: RequestContext) throws -> Response {
        let form = context.form
        let setup = try StrengthSetup(routine: routine(in: form), hasBar: form.hasBar, ableSteps: ableSteps(in: form))
        try context.logbook.changeStrengthPlan { $0 = setup.plan }
        let nextPath = form["then"] == "devices" ? "/devices" : StrengthPath.home
        return context.redirect(to: nextPath, saying: notice(ofLowered: setup.lowered))
    }

    private static func agenda(_ context: RequestContext, plan: StrengthPlan) throws -> StrengthAgenda {
        try StrengthAgenda(
            plan: plan,
            openWorkout: plan.openWorkout(at: context.now.unixTime),
            today: context.today,
            setsOnDay: context.logbook.sets(on:)
        )
    }

    private static func routine(in form: Fields) -> Routine {
        if let ready = Routine.ready.first(where: { $0.name == form["routine"] }) {
            return ready
        }
        let dayNumbers = form.all("day").compactMap { Int($0) }
        return .on(dayNumbers.compactMap(Weekday.init(rawValue:)))
    }

    private static func ableSteps(in form: Fields) throws -> [Ladder: Int] {
        var steps: [Ladder: Int] = [:]
        for ladder in Ladder.allCases {
            steps[ladder] = try form.whole(ladder.rawValue, "The step", in: Exercise.steps)
        }
        return steps
    }

    private static func notice(ofLowered exercises: [Exercise]) -> Notice? {
        guard !exercises.isEmpty else { return nil }
        let names = exercises.map { exerciseWords.name($0).lowercased() }
        return Notice("With no bar, you start at \(names.joined(separator: " and ")).")
    }
}
