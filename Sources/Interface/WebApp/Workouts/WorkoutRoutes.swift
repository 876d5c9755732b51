import Exchange
import HTTPMessages
import LiveRide
import Logbook
import People
import Planning
import Quantities
import Workouts

enum WorkoutRoutes {
    static let routes: [Endpoint] = [
        .get("/workouts/:id", showWorkout),
        .get("/workouts/:id/export/:ending", export),
        .post("/workouts/:id/favourite", setFavourite),
        .post("/workouts/:id/share", setShared),
        .deletion(in: "/workouts") { logbook, isDeleted, id in
            try logbook.library.setDeleted(isDeleted, id)
        },
    ]

    private static let mostPastRides = 20

    private static func showWorkout(_ context: RequestContext) throws -> Response {
        let entry = try context.logbook.library.entry(context.id())
        let rides = try context.logbook.history.rides(ofWorkout: entry.id).prefix(mostPastRides)
        let others = context.otherPeople
        let page = try WorkoutPage(
            entry: entry,
            forecast: WorkoutForecast(of: entry.workout, ftps: context.person.ftpsForTargets),
            rider: context.person,
            isFTPAssumed: context.person.chosenFTP(in: entry.workout.sport) == nil,
            isFavourite: context.logbook.library.isFavourite(entry.id),
            pastRides: rides.map { ActivityListItem(header: $0.header, summary: $0.summary) },
            today: context.today,
            sharing: SharingControl(sharing: entry.sharing, path: Paths.workout(entry.id), livesAlone: others.isEmpty),
            company: context.ridingCompany,
            scenery: ScenerySheet(entry: entry, places: context.logbook.places.cards(), last: context.lastPlace())
        )
        return context.page(entry.workout.name, in: .workouts) { page }
    }

    private static func export(_ context: RequestContext) throws -> Response {
        guard let format = WorkoutFormat.of(ending: context["ending"]) else { throw Failure.notFound }
        return try .download(Exports(context.logbook).workout(context.id(), format: format))
    }

    private static func setShared(_ context: RequestContext) throws -> Response {
        let isShared = context.form.isYes("is")
        try context.logbook.library.setShared(isShared, context.id())
        return context.redirect(to: context.referrer, saying: Notice(isShared: isShared))
    }

    private static func setFavourite(_ context: RequestContext) throws -> Response {
        let isFavourite = context.form["is"] != nil
        try context.logbook.library.setFavourite(isFavourite, context.id())
        return context.redirect(to: context.referrer)
    }
}
