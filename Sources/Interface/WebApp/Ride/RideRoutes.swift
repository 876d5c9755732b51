import Cityscape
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
        .getWithoutHistory("/ride/force-curve", forceCurve),
        .getWithoutHistory("/ride/machines") { .html(MachineChoices(snapshot: $0.snapshot)) },
        .getWithoutHistory("/ride/steps", stepsAhead),
        .get("/ride/done", showFinishedRide),
        .getWithoutHistory("/ride/unsaved.fit", downloadUnsavedRide),
        .post("/ride", start),
        .post("/ride/together", startTogether),
        .post("/ride/simulated", startSimulated),
    ]

    private static func page(_ context: RequestContext, isStrip: Bool) throws -> Response {
        let snapshot = context.request.snapshot
        guard let ticket = snapshot.ticket, let picture = RidePicture(of: snapshot, context) else {
            return pageWithoutRide(context, rideCount: snapshot.rideCount)
        }
        func page(_ layout: RidePage.Layout) -> Response {
            let isGuest = snapshot.person.id != context.person.id && context.form["rider"] == nil
            return .html(RidePage(snapshot: snapshot, ticket: ticket, layout: layout, isGuest: isGuest))
        }
        guard !isStrip else { return page(.strip) }
        guard let road = snapshot.ride.road else { return page(.plain(picture)) }

        let isInCity = road.journey.city != nil
        let scene = try RoadScene(
            scenery: context.app.sceneryCache.load(for: context.request),
            isInCity: isInCity,
            isRealMap: isInCity && ticket.courseID != BuiltInCourses.townID,
            daylight: context.form.choice("light") ?? Daylight(at: context.now)
        )
        return page(.road(scene, picture))
    }

    private static func pageWithoutRide(_ context: RequestContext, rideCount: Int) -> Response {
        if context.form["rider"] != nil {
            return .seeOther("/ride")
        }
        if rideCount > 1 {
            return .seeOther("/rides")
        }
        return context.page("Ride", in: .today, scripts: ["await-ride"]) { NoRideYet() }
    }

    private static func chart(_ context: RequestContext) -> Response {
        .html(RidePicture(of: context.request.snapshot, context))
    }

    private static func forceCurve(_ request: AdmittedRequest) -> Response {
        let curve = request.hub.forceCurve(of: request.ride)
        return .html(ForceCurvePicture(curve: curve, units: request.snapshot.person.units))
    }

    private static func stepsAhead(_ request: AdmittedRequest) -> Response {
        let ride = request.hub.ride(of: request.ride)
        return .html(ride.map { StepsAhead(steps: $0.stepsAhead, wording: StepWording(sport: $0.plan.sport)) })
    }

    private static func showFinishedRide(_ context: RequestContext) throws -> Response {
        // A screen may see the ride end before it has been filed.
        context.hub.waitUntilFiled()
        guard let ride = context.request.snapshot.lastRide, try context.logbook.history.has(ride.id) else {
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

    private static func startTogether(_ context: RequestContext) throws -> Response {
        let chosen = context.form.all("with")
        let others = context.otherPeople.filter { chosen.contains($0.id.description) }
        guard !others.isEmpty else { throw Problem("Choose who rides with you.") }

        let command = try StartRide(form: context.form, now: context.now)
        let logbooks = others.map { context.app.household.logbook(of: $0) }
        try context.hub.startTogether(command, for: context.logbook, with: logbooks)
        return context.redirect(to: "/ride")
    }

    private static func startSimulated(_ context: RequestContext) throws -> Response {
        try context.hub.startSimulated(for: context.logbook, utcOffset: context.now.utcOffset)
        return context.redirect(to: "/ride")
    }
}
