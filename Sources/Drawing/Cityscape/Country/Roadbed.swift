import Meshes
import Routes

/// A route as it is drawn. Where it passes a place again, it lies on its earlier self whatever the track says.
struct Roadbed: Sendable {
    /// Paint and wheels lie this far above the tarmac.
    static let paintLift = 0.03

    /// A sample belongs to an earlier pass only if it lies more than this many back.
    private static let samplesPerPass = 25
    private static let searchMetres = 12.0
    /// Two passes nearer than this are one road.
    private static let sameRoadMetres = 9.0
    /// A sample nearer than this to an earlier one is not indexed. Laps of a track would pile up without end.
    private static let samePlaceMetres = 4.0
    /// With each sample after it leaves its earlier self, the road keeps this share of its lift.
    private static let liftKept = 0.97

    let route: Route
    /// One for each of the route's points.
    private(set) var heights: [Double] = []
    private var samples = Grid<Int>(cellMetres: 40)

    init(_ route: Route) {
        self.route = route
        var lift = 0.0
        for (index, point) in route.points.enumerated() {
            let earlier = nearestEarlierSample(to: index)
            let gap = earlier.map { route.points[$0].distance(to: point) } ?? .infinity
            if let earlier, gap < Self.sameRoadMetres {
                lift = heights[earlier] - route.elevations[index]
            } else {
                lift *= Self.liftKept
            }
            heights.append(route.elevations[index] + lift)
            if gap >= Self.samePlaceMetres {
                samples.add(index, covering: BoundingBox(point))
            }
        }
    }

    /// By their indices. Some may lie further off.
    func samples(near point: Point, within metres: Double) -> [Int] {
        samples.items(near: point, within: metres)
    }

    /// The place that far to the left of a sample, and that far above it.
    func place(beside index: Int, left: Double, lift: Double) -> Vector {
        let points = route.points
        let before = points[max(index - 1, 0)]
        let after = points[min(index + 1, points.count - 1)]
        let leftward = Segment(before, after).direction.turnedLeft
        return (points[index] + leftward * left).at(height: heights[index] + lift)
    }

    private func nearestEarlierSample(to index: Int) -> Int? {
        let points = route.points
        let point = points[index]
        let earlier = samples(near: point, within: Self.searchMetres).filter { $0 < index - Self.samplesPerPass }
        return earlier.min { points[$0].distance(to: point) < points[$1].distance(to: point) }
    }
}
