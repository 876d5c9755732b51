import HTTPMessages
import Logbook
import People
import Quantities
import Strength
import TextFormats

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
        let strength = context.logbook.strength
        guard let plan = strength.routine.plan,
            let workout = try strength.openWorkout(now: context.now),
            !workout.rungs.isEmpty
        else {
            return context.redirect(to: StrengthPath.home)
        }
        let journal = try strength.journal()
        let sheet = try RecordingPage(
            workout: workout,
            suggestions: workout.rungs.map { SetSuggestion(for: $0, on: workout.day, journal: journal) },
            restSeconds: plan.restSeconds,
            state: state(of: context.logbook, on: workout.day)
        )
        return .html(PageDocument(title: "Workout", styles: ["strength"], scripts: ["recording"]) { sheet })
    }

    private static func startWorkout(_ context: RequestContext) throws -> Response {
        try context.logbook.strength.startWorkout(of: context.form.ladders, now: context.now)
        return context.redirect(to: StrengthPath.workout)
    }

    private static func logSet(_ context: RequestContext) throws -> Response {
        let logbook = try logbook(namedIn: context)
        do {
            try logbook.strength.log(LogSet(form: context.form, now: context.now))
        } catch {
            let failure = Failure(error)
            // A set that the hub failed to keep must come again. One that makes no sense never will do better.
            throw failure.isFaultOfHub ? error : Failure(status: unprocessable, message: failure.message)
        }
        return try answer(context, from: logbook)
    }

    private static func undoSet(_ context: RequestContext) throws -> Response {
        let logbook = try logbook(namedIn: context)
        try logbook.strength.setDeleted(true, context.form.setID())
        return try answer(context, from: logbook)
    }

    private static func moveUp(_ context: RequestContext) throws -> Response {
        let logbook = try logbook(namedIn: context)
        let levelNumber = context.form["level"].flatMap { Int($0) }
        let level = levelNumber.flatMap(Level.init(rawValue:)) ?? .beginner
        try logbook.strength.routine.move(to: Rung(context.form.exercise(), level))
        return try answer(context, from: logbook)
    }

    private static func finishWorkout(_ context: RequestContext) throws -> Response {
        let logbook = try logbook(namedIn: context)
        if let startedAt = context.form["started"].flatMap({ Int($0) }) {
            try logbook.strength.finishWorkout(startedAt: startedAt)
        }
        return try answer(context, from: logbook)
    }

    private static func logbook(namedIn context: RequestContext) throws -> Logbook {
        try context.app.household.logbook(of: context.person(numbered: context["person"]))
    }

    private static func answer(_ context: RequestContext, from logbook: Logbook) throws -> Response {
        let day = try context.form.day("day") ?? context.today
        return try .json(state(of: logbook, on: day).json)
    }

    private static func state(of logbook: Logbook, on day: Day) throws -> RecordingState {
        let standing = try logbook.strength.standing(on: day)
        return RecordingState(personID: logbook.person.id, day: day, sets: standing.sets, progress: standing.progress)
    }
}
