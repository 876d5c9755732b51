import Quantities
import Routes

/// A route's ground, in the route's own metres.
struct RealLand: Sendable {
    /// Land this far below the sea is sea bed, unless the road itself goes there.
    private static let deepestPolder = -15.0

    private let route: Route
    private let ground: Ground
    /// A track's heights are often all too high or all too low, and the land is lifted by as much.
    private let lift: Double
    private let isInDepression: Bool

    /// Nil for a route that does not say where it lies.
    init?(_ ground: Ground, under route: Route) {
        guard route.places != nil else { return nil }
        self.route = route
        self.ground = ground
        let marks = stride(from: 0, through: route.metres, by: route.metres / 100)
        let heights = marks.compactMap { along in
            route.place(at: along).flatMap(ground.height).map { (land: $0, road: route.elevation(at: along)) }
        }
        let differences = heights.map { $0.road - $0.land }.sorted()
        lift = differences[safe: differences.count / 2] ?? 0
        isInDepression = heights.count { $0.land < Self.deepestPolder } > heights.count / 4
    }

    var source: Ground.Source { ground.source }

    /// A route's metres are true only near the road, so a place is found from the road that many metres along.
    func sight(at point: Point, from along: Double) -> Horizon.Sight? {
        let place = route.place(at: along)?.moved(by: point - route.point(at: along))
        guard let height = place.flatMap(ground.height) else { return nil }
        // A height file has the sea at exactly 0.
        let isSea = abs(height) < 0.05 || (height < Self.deepestPolder && !isInDepression)
        return isSea ? .sea(level: min(0, lift) - 0.5) : .land(height: height + lift)
    }
}
