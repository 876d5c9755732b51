import HTTPServer
import Logbook
import Quantities
import Strength
import TextFormats
import TrainingStore

/// The workout under way.
///
/// A phone sends the changes under `/api` from its queue, perhaps twice, and perhaps after it has changed hands. So
/// each names its person, and is answered with the whole state of the sheet.
enum RecordingRoutes {
    static let routes: [Endpoint] = [
        .get("/strength/workout", showSheet),
        .post("/strength/workout", startWorkout),
        .post("/api/strength/:person/log", logSet),
        .post("/api/strength/:person/undo", undoSet),
        .post("/api/strength/:person/move-up", moveUp),
        .post("/api/strength/:person/finish", finishWorkout),
    ]

    /// The one status at which a phone stops sending a change again.
    private static let unprocessable = 422

    private static func showSheet(_ context: RequestContext) throws -> Response {
        guard let plan = context.logbook.strengthPlan,
            let workout = plan.openWorkout(at: context.now.unixTime),
            !workout.rungs.isEmpty
        else {
            return context.redirect(to: StrengthPath.home)
        }
        let journal = try context.logbook.journal()
        let sheet = try RecordingPage(
            workout: workout,
            suggestions: workout.rungs.map { SetSuggestion(for: $0, on: workout.day, journal: journal) },
            restSeconds: plan.restSeconds,
            state: state(of: context.logbook, on: workout.day)
        )
        return .html(Layout.document(title: "Workout", body: sheet.body, styles: ["strength"], scripts: ["recording"]))
    }

    private static func startWorkout(_ context: RequestContext) throws -> Response {
        let ladders = context.form.ladders
        let now = context.now
        try context.logbook.changeStrengthPlan { plan in
            plan.start(ladders.map(plan.rung), on: now.day, at: now.unixTime)
        }
        return context.redirect(to: StrengthPath.workout)
    }

    private static func logSet(_ context: RequestContext) throws -> Response {
        let logbook = try logbook(namedIn: context)
        let form = context.form
        let set: LoggedSet
        do {
            set = try logbook.newSet(form, of: form.exercise(), now: context.now)
        } catch {
            throw Failure(status: unprocessable, message: "\(error)")
        }
        try context.store.add(set, for: logbook.person.id)
        return try answer(context, from: logbook)
    }

    private static func undoSet(_ context: RequestContext) throws -> Response {
        let logbook = try logbook(namedIn: context)
        let id = try context.form.required("id")
        try context.store.setLoggedSet(id, isDeleted: true, for: logbook.person.id)
        return try answer(context, from: logbook)
    }

    private static func moveUp(_ context: RequestContext) throws -> Response {
        let logbook = try logbook(namedIn: context)
        let form = context.form
        let levelNumber = form["level"].flatMap { Int($0) }
        let level = levelNumber.flatMap(Level.init(rawValue:)) ?? .beginner
        let rung = try Rung(form.exercise(), level)
        try logbook.changeStrengthPlan { $0.move(to: rung) }
        return try answer(context, from: logbook)
    }

    /// The field "started" names the workout, so that a late message does not finish a newer one.
    private static func finishWorkout(_ context: RequestContext) throws -> Response {
        let logbook = try logbook(namedIn: context)
        let started = context.form["started"]
        try logbook.changeStrengthPlan { plan in
            if let workout = unfinishedWorkout(in: plan), String(workout.startedAt) == started {
                plan.finishWorkout()
            }
        }
        return try answer(context, from: logbook)
    }

    private static func logbook(namedIn context: RequestContext) throws -> Logbook {
        let person = context.people.first { String($0.id) == context["person"] }
        guard let person else { throw Failure.notFound }
        return Logbook(store: context.store, person: person)
    }

    private static func answer(_ context: RequestContext, from logbook: Logbook) throws -> Response {
        let day = try context.form.day("day") ?? context.today
        return try .json(state(of: logbook.reloaded(), on: day).json)
    }

    private static func state(of logbook: Logbook, on day: Day) throws -> RecordingState {
        let sets = try logbook.sets(on: day)
        var progress: WorkoutProgress?
        if let plan = logbook.strengthPlan, let workout = unfinishedWorkout(in: plan) {
            progress = WorkoutProgress(of: workout, plan: plan, sets: sets)
        }
        return RecordingState(personID: logbook.person.id, day: day, sets: sets, progress: progress)
    }

    /// Also one that has lapsed, because a sheet may still be showing it.
    private static func unfinishedWorkout(in plan: StrengthPlan) -> OpenWorkout? {
        plan.openWorkout(at: 0)
    }
}
