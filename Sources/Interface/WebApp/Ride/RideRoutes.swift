import Exchange
import HTTPMessages
import LiveRide
import Logbook
import Quantities
import Riding
import Routes
import TextFormats

/// The ride screen and its parts.
enum RideRoutes {
    static let routes: [Endpoint] = [
        .get("/ride") { try page($0, isStrip: false) },
        .get("/ride/strip") { try page($0, isStrip: true) },
        .get("/ride/chart", chart),
        .getWithoutHistory("/ride/steps", stepsAhead),
        .get("/ride/done", showFinishedRide),
        .getWithoutHistory("/ride/unsaved.fit", downloadUnsavedRide),
        .post("/ride", start),
        .post("/ride/simulated", startSimulated),
    ]

    private static func page(_ context: RequestContext, isStrip: Bool) throws -> Response {
        guard let ride = context.hub.ride, let ticket = context.hub.snapshot.ticket else {
            return context.page("Ride", in: .today, scripts: ["await-ride"]) { NoRideYet() }
        }
        if isStrip {
            return .html(RidePage(ticket: ticket, layout: .strip))
        }
        let picture = RidePicture(ride: ride, units: context.units, cache: context.app.rideChart)
        guard ride.plan.course != nil else { return .html(RidePage(ticket: ticket, layout: .plain(picture))) }

        let isInCity = ride.progress.journey?.city != nil
        let scene = try RoadScene(
            scenery: context.app.sceneryCache.load(for: context.request),
            isInCity: isInCity,
            isRealMap: isInCity && ticket.courseID != BuiltInCourses.townID
        )
        return .html(RidePage(ticket: ticket, layout: .road(scene, picture)))
    }

    private static func chart(_ context: RequestContext) -> Response {
        .html(context.hub.ride.map { RidePicture(ride: $0, units: context.units, cache: context.app.rideChart) })
    }

    private static func stepsAhead(_ request: AdmittedRequest) -> Response {
        .html(StepsAhead(steps: request.hub.ride?.stepsAhead ?? []))
    }

    private static func showFinishedRide(_ context: RequestContext) throws -> Response {
        // A screen may see the ride end before it has been filed.
        context.hub.waitUntilFiled()
        guard let ride = context.hub.snapshot.lastRide, try context.logbook.history.has(ride.id) else {
            return context.redirect(to: "/")
        }
        return context.redirect(to: Paths.activity(ride.id))
    }

    private static func downloadUnsavedRide(_ request: AdmittedRequest) throws -> Response {
        let id: ActivityID? = request.form.id("ride")
        guard let ride = request.hub.unsavedRides.last(where: { id == nil || $0.ticket.id == id }) else {
            throw Failure.notFound
        }
        return try .download(OutputFile(ride.activity, ending: "fit"))
    }

    private static func start(_ context: RequestContext) throws -> Response {
        try context.hub.start(StartRide(form: context.form, now: context.now), for: context.logbook)
        return context.redirect(to: "/ride")
    }

    private static func startSimulated(_ context: RequestContext) throws -> Response {
        try context.hub.startSimulated(for: context.logbook, utcOffset: context.now.utcOffset)
        return context.redirect(to: "/ride")
    }
}
