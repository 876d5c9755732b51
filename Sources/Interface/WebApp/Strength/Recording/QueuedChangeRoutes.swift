import HTTPMessages
import Logbook
import People
import Quantities
import Strength
import TextFormats

/// Changes to the workout under way.
///
/// A phone sends them from its queue, perhaps twice, and perhaps after it has changed hands. So each names its person,
/// and is answered with the whole state of the sheet.
enum QueuedChangeRoutes {
    static let routes: [Endpoint] = [
        queuedChange("start", takeInWorkout),
        queuedChange("log", logSet),
        queuedChange("correct", correctSet),
        queuedChange("undo") { logbook, context in
            try logbook.strength.setDeleted(true, context.form.setID())
        },
        queuedChange("put-back") { logbook, context in
            try logbook.strength.setDeleted(false, context.form.setID())
        },
        queuedChange("add-exercise", addExercise),
        queuedChange("arrange", arrange),
        queuedChange("move-up", takeAdvice),
        queuedChange("stay") { logbook, context in
            try logbook.strength.routine.undoMove(on: context.form.step().ladder, advisedOn: day(in: context))
        },
        queuedChange("effort") { logbook, context in
            try logbook.strength.setEffort(context.form.effort(), on: day(in: context))
        },
        queuedChange("finish") { logbook, context in
            try logbook.strength.workout.finish(startedAt: startTime(in: context))
        },
    ]

    /// Tells a phone that sending the change again will not help.
    private static let unprocessable = 422

    private static func takeInWorkout(_ logbook: Logbook, _ context: RequestContext) throws {
        let form = context.form
        let units = try form.choice("units") ?? logbook.person.units
        let assignments = try SentItem.list(in: form.required("items")).map {
            try $0.assignment(among: logbook.strength.exercises, units: units)
        }
        let workout = try OpenWorkout(
            day: day(in: context),
            startedAt: startTime(in: context),
            assignments: assignments,
            routines: form.ids("routines").map(RoutineID.init(rawValue:))
        )
        try logbook.strength.workout.takeIn(workout)
    }

    private static func logSet(_ logbook: Logbook, _ context: RequestContext) throws {
        try logbook.strength.log(LogSet(queued: context.form, in: logbook, now: context.now))
    }

    private static func correctSet(_ logbook: Logbook, _ context: RequestContext) throws {
        let set = try logbook.strength.set(context.form.setID())
        let entry = try SetEntry(form: context.form, isTimed: set.isTimed, units: logbook.person.units)
        _ = try logbook.strength.edit(EditSet(set.id, entry, newDay: nil, today: context.today))
    }

    private static func addExercise(_ logbook: Logbook, _ context: RequestContext) throws {
        try logbook.strength.exercises.add(ExerciseDraft(form: context.form), as: context.form.exerciseID())
    }

    /// The fields "exercises", "paired" and "warm_ups" are lists of ids.
    private static func arrange(_ logbook: Logbook, _ context: RequestContext) throws {
        let form = context.form
        let paired = form.ids("paired")
        let warmUps = form.ids("warm_ups")
        let placings = try form.ids("exercises").map { id in
            try OpenWorkout.Placing(
                logbook.strength.exercises.exercise(ExerciseID(rawValue: id)),
                isPairedWithNext: paired.contains(id),
                isWarmUp: warmUps.contains(id)
            )
        }
        try logbook.strength.workout.arrange(placings, startedAt: startTime(in: context))
    }

    /// Also a step down. Phones have changes waiting under this name.
    private static func takeAdvice(_ logbook: Logbook, _ context: RequestContext) throws {
        let rung = try Rung(context.form.step(), context.form.level())
        try logbook.strength.routine.move(to: rung, advisedOn: day(in: context))
    }

    /// A change that the hub failed to keep must come again. One that makes no sense need not.
    private static func queuedChange(
        _ name: String,
        _ apply: @escaping @Sendable (Logbook, RequestContext) throws -> Void
    ) -> Endpoint {
        .post("/api/strength/:person/\(name)") { context in
            do {
                let logbook = try logbook(namedIn: context)
                let day = try day(in: context)
                let startedAt = try context.form.unixTime("started")
                try apply(logbook, context)
                return try .json(RecordingState(of: logbook, on: day, startedAt: startedAt).json)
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

    private static func day(in context: RequestContext) throws -> Day {
        try context.form.day("day") ?? context.today
    }

    private static func startTime(in context: RequestContext) throws -> Int {
        guard let startedAt = try context.form.unixTime("started") else { throw Problem("Say which workout.") }
        return startedAt
    }
}
