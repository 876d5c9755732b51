import HTTPMessages
import LiveRide
import Logbook
import Quantities
import Riding

/// The ride as JSON, and its commands. Each answers with the moment.
enum RideAPI {
    static let routes: [Endpoint] = [
        .getWithoutHistory("/api/ride", snapshot),
        .getWithoutHistory("/api/ride/events", events),
        .post("/api/ride/start", start),
        .postWithoutHistory("/api/ride/discard", discard),
        .postWithoutHistory("/api/ride/:command", send),
    ]

    private static func snapshot(_ request: AdmittedRequest) -> Response {
        .json(request.app.feed.json(of: request.hub.snapshot))
    }

    private static func events(_ request: AdmittedRequest) throws -> Response {
        let browser = request.form["browser"]
        guard let stream = request.app.feed.open(for: browser, startingWith: request.hub.snapshot) else {
            throw Failure(status: 429, message: "This browser has enough streams open. Poll /api/ride.")
        }
        request.app.accessControl.watch(stream, of: request.caller)
        return .events(stream)
    }

    private static func start(_ context: RequestContext) throws -> Response {
        try context.hub.start(StartRide(form: context.form, now: context.now), for: context.logbook)
        return snapshot(context.request)
    }

    private static func discard(_ request: AdmittedRequest) -> Response {
        request.hub.discardRide()
        return snapshot(request)
    }

    private static func send(_ request: AdmittedRequest) throws -> Response {
        try request.hub.send(RideCommand(named: request["command"], form: request.form))
        return snapshot(request)
    }
}
