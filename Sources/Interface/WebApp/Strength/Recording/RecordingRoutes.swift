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
        queuedChange("log", logSet),
        queuedChange("undo", undoSet),
        queuedChange("move-up", takeAdvice),
        queuedChange("finish", finishWorkout),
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
        let sheet = try RecordingPage(
            workout: workout,
            suggestions: workout.rungs.map {
                try SetSuggestion(for: $0, on: workout.day, sets: strength.journal.sets(of: $0.step.exercise.id))
            },
            firstLadder: context.form["at"].flatMap(Ladder.init(rawValue:)),
            restSeconds: plan.restSeconds,
            state: state(of: context.logbook, on: workout.day)
        )
        return .html(PageDocument(title: "Workout", styles: ["strength"], scripts: ["recording"]) { sheet })
    }

    private static func startWorkout(_ context: RequestContext) throws -> Response {
        let strength = context.logbook.strength
        let ladders = context.form.ladders
        try strength.startWorkout(of: ladders, now: context.now)

        // A ladder that has joined a workout under way is the one to show.
        let exerciseCount = try strength.openWorkout(now: context.now)?.rungs.count ?? 0
        guard ladders.count < exerciseCount, let first = ladders.first else {
            return context.redirect(to: StrengthPath.workout)
        }
        return context.redirect(to: "\(StrengthPath.workout)?at=\(first.rawValue)")
    }

    private static func logSet(_ strength: StrengthTraining, _ context: RequestContext) throws {
        try strength.log(LogSet(queued: context.form, in: logbook(namedIn: context), now: context.now))
    }

    private static func undoSet(_ strength: StrengthTraining, _ context: RequestContext) throws {
        try strength.setDeleted(true, context.form.setID())
    }

    /// Also a step down. Phones have changes waiting under this name.
    private static func takeAdvice(_ strength: StrengthTraining, _ context: RequestContext) throws {
        let rung = try Rung(context.form.step(), context.form.level())
        try strength.routine.move(to: rung, advisedOn: context.form.day("day") ?? context.today)
    }

    private static func finishWorkout(_ strength: StrengthTraining, _ context: RequestContext) throws {
        guard let startedAt = try context.form.unixTime("started") else { throw Problem("Say which workout.") }
        try strength.finishWorkout(startedAt: startedAt)
    }

    /// A change that the hub failed to keep must come again. One that makes no sense must not, or all that the phone
    /// has queued would wait behind it for ever.
    private static func queuedChange(
        _ name: String,
        _ apply: @escaping @Sendable (StrengthTraining, RequestContext) throws -> Void
    ) -> Endpoint {
        .post("/api/strength/:person/\(name)") { context in
            do {
                let logbook = try logbook(namedIn: context)
                let day = try context.form.day("day") ?? context.today
                try apply(logbook.strength, context)
                return try .json(state(of: logbook, on: day).json)
            } catch {
                let failure = Failure(error)
                guard !failure.isFaultOfHub else { throw error }
                throw Failure(status: unprocessable, message: failure.message)
            }
        }
    }

    /// The sheet gives the person's uid, which outlasts a restore. Their number is taken too.
    private static func logbook(namedIn context: RequestContext) throws -> Logbook {
        let name = context["person"]
        let person = try context.people.first { $0.uid.rawValue == name } ?? context.person(numbered: name)
        return context.app.household.logbook(of: person)
    }

    private static func state(of logbook: Logbook, on day: Day) throws -> RecordingState {
        let standing = try logbook.strength.standing(on: day)
        return RecordingState(person: logbook.person.uid, day: day, sets: standing.sets, progress: standing.progress)
    }
}
