import HTTPMessages
import Logbook
import People
import Quantities
import Strength
import TextFormats

/// Starting a workout, and showing it. Its changes come through `QueuedChangeRoutes`.
enum RecordingRoutes {
    static let routes: [Endpoint] = [
        .get("/strength/workout", showSheet),
        .post("/strength/workout", startWorkout),
    ]

    private static func showSheet(_ context: RequestContext) throws -> Response {
        let strength = context.logbook.strength
        guard let workout = try strength.workout.underWay(now: context.now), !workout.assignments.isEmpty else {
            return context.redirect(to: StrengthPath.home)
        }
        let sheet = try RecordingPage(
            briefings: strength.workout.briefings(on: workout.day),
            state: RecordingState(of: context.logbook, on: workout.day, startedAt: workout.startedAt),
            firstExercise: context.form.id("at")
        )
        return .html(sheet)
    }

    private static func startWorkout(_ context: RequestContext) throws -> Response {
        let start = StrengthWorkout.Start(form: context.form)
        let joined = try context.logbook.strength.workout.start(start, now: context.now)
        guard let first: ExerciseID = context.form.id("at") ?? joined else {
            return context.redirect(to: StrengthPath.workout)
        }
        return context.redirect(to: "\(StrengthPath.workout)?at=\(first.rawValue.urlEncoded)")
    }
}

extension StrengthWorkout.Start {
    fileprivate init(form: FormFields) {
        let subjects = form.subjects("ladders") + form.subjects("exercise")
        if let routine: RoutineID = form.id("routine") {
            self = .routine(routine)
        } else if !subjects.isEmpty {
            self = .subjects(subjects)
        } else {
            self = form.id("at").map(Self.todayAt) ?? .today
        }
    }
}
