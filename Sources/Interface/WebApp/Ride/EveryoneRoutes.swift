import HTTPMessages
import LiveRide
import TextFormats

/// All the rides at once.
enum EveryoneRoutes {
    static let routes: [Endpoint] = [
        .get("/rides", page),
        .getWithoutHistory("/api/rides") { .json($0.hub.snapshots.map($0.app.feed.json).json) },
        .getWithoutHistory("/api/rides/events") { try RideAPI.events(of: .everyone, $0) },
    ]

    private static func page(_ context: RequestContext) -> Response {
        let rides = context.hub.snapshots
        guard !rides.isEmpty else {
            return context.page("Ride", in: .today, scripts: ["await-ride"]) { NoRideYet() }
        }
        return .html(EveryonePage(rides: rides))
    }
}
