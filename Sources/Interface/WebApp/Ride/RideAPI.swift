import HTTPMessages
import LiveRide
import Logbook
import Quantities
import Riding
import Sensors

/// The ride as JSON, and its commands. Each answers with the moment.
enum RideAPI {
    static let routes: [Endpoint] = [
        .getWithoutHistory("/api/ride", snapshot),
        .getWithoutHistory("/api/ride/events") { try events(of: .ride($0.ride), $0) },
        .post("/api/ride/start", start),
        .postWithoutHistory("/api/ride/pick", pickMachine),
        .postWithoutHistory("/api/ride/steering", setSteering),
        .postWithoutHistory("/api/ride/watch") { try change($0, $0.hub.takeOutlets) },
        .postWithoutHistory("/api/ride/discard", discard),
        .postWithoutHistory("/api/ride/:command", send),
    ]

    /// Of one ride or of all.
    static func events(of subject: RideFeed.Subject, _ request: AdmittedRequest) throws -> Response {
        guard let stream = request.app.feed.open(subject, for: request.form["browser"]) else {
            throw Failure(status: 429, message: "This browser has enough streams open. Poll /api/ride.")
        }
        request.app.accessControl.watch(stream, of: request.caller)
        return .events(stream)
    }

    /// `by` is "app" or "paincave". `app` is the number of one, or "latest"; without it, it is the one that asks.
    static func setSteering(as form: FormFields, in ride: RideSelector, on hub: Hub) throws {
        switch try form.required("by") {
        case "app": try hub.allowApp(AppSteering.Choice(form: form), in: ride)
        case "paincave": try hub.refuseApps(in: ride)
        default: throw Problem("Steering is by \"app\" or by \"paincave\".")
        }
    }

    private static func setSteering(_ request: AdmittedRequest) throws -> Response {
        try change(request) { try setSteering(as: request.form, in: $0, on: request.hub) }
    }

    private static func snapshot(_ request: AdmittedRequest) -> Response {
        .json(request.app.feed.json(of: request.snapshot))
    }

    private static func start(_ context: RequestContext) throws -> Response {
        try context.hub.start(StartRide(form: context.form, now: context.now), for: context.logbook)
        return .json(context.app.feed.json(of: context.ownSnapshot))
    }

    private static func pickMachine(_ request: AdmittedRequest) throws -> Response {
        let machine = try DeviceID(rawValue: request.form.required("machine"))
        return try change(request) { try request.hub.pick(machine, for: $0) }
    }

    private static func discard(_ request: AdmittedRequest) -> Response {
        change(request, request.hub.discardRide)
    }

    private static func send(_ request: AdmittedRequest) throws -> Response {
        let command = try RideCommand(named: request["command"], form: request.form)
        return try change(request) { try request.hub.send(command, to: $0) }
    }

    /// The answer is about the same rider, even if their ride is over and someone else's is now the only one.
    private static func change(_ request: AdmittedRequest, _ act: (RideSelector) throws -> Void) rethrows -> Response {
        let before = request.snapshot
        let ride = before.ticket == nil ? request.ride : .only(before.person.id)
        try act(ride)
        return .json(request.app.feed.json(of: request.hub.snapshot(of: ride)))
    }
}
