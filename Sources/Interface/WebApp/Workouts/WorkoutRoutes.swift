import Exchange
import HTTPServer
import Logbook
import TextFormats
import TrainingStore
import Workouts

enum WorkoutRoutes {
    static let routes: [Endpoint] = [
        .get("/workouts/:id", showWorkout),
        .get("/workouts/:id/export/:ending", export),
        .post("/workouts/:id/favourite", setFavourite),
        .deletion(in: "/workouts") { $0.setWorkout(_:isDeleted:for:) },
    ]

    private static let mostPastRides = 20
    private static let longestFileStem = 60

    private static func showWorkout(_ context: RequestContext) throws -> Response {
        let personID = context.person.id
        let entry = try context.libraryEntry(context["id"])
        let rides = try context.store.activities(ofWorkout: entry.id, for: personID).prefix(mostPastRides)
        let page = try WorkoutPage(
            entry: entry,
            forecast: WorkoutForecast(of: entry.workout, ftp: context.logbook.ftp),
            isFTPAssumed: context.person.ftp == nil,
            isFavourite: context.store.favourites(for: personID).contains(entry.id),
            pastRides: rides.map { ActivityListItem(header: $0.header, summary: $0.summary) },
            today: context.today
        )
        return context.page(entry.workout.name, in: .workouts) { page }
    }

    private static func export(_ context: RequestContext) throws -> Response {
        guard let format = WorkoutFormat.of(ending: context["ending"]) else { throw Failure.notFound }
        let workout = try context.libraryEntry(context["id"]).workout
        let file = format.file(of: workout, ftp: context.logbook.ftp)
        return .download(OutputFile(name: "\(fileStem(of: workout)).\(format.ending)", bytes: file.bytes))
    }

    private static func setFavourite(_ context: RequestContext) throws -> Response {
        let entry = try context.libraryEntry(context["id"])
        try context.store.setWorkout(entry.id, isFavourite: context.form["is"] != nil, for: context.person.id)
        return context.redirect(to: context.referrer)
    }

    private static func fileStem(of workout: Workout) -> String {
        let stem = String(workout.name.prefix(longestFileStem)).slug
        return stem.isEmpty ? "workout" : stem
    }
}

extension RequestContext {
    /// Answers 404 if the person has no such workout.
    func libraryEntry(_ id: String?) throws -> LibraryEntry {
        guard let id, let entry = try logbook.libraryEntry(id) else { throw Failure.notFound }
        return entry
    }
}
