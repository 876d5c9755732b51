import Meshes
import Quantities
import Routes

/// A route as it is drawn: curved, and running on a little beyond each end. Where it passes a place again, it lies on
/// its earlier self whatever the track says.
struct Roadbed: Sendable {
    /// Paint and wheels lie this far above the tarmac.
    static let paintLift = 0.03
    static let halfWidth = 2.7

    /// At each end.
    private static let runOutSamples = 12
    /// A sample belongs to an earlier pass only if it lies more than this many back.
    private static let samplesPerPass = 25
    private static let searchMetres = 12.0
    /// Two passes nearer than this are one road.
    private static let sameRoadMetres = 6.0
    /// A sample nearer than this to an earlier one is not indexed. Laps of a track would pile up without end.
    private static let samePlaceMetres = 4.0
    /// With each sample after it leaves its earlier self, the road keeps this share of its lift.
    private static let liftKept = 0.97

    let route: Route
    /// The route's own, and those of the run-outs.
    let points: [Point]
    /// One for each point.
    private(set) var heights: [Double] = []
    private var samples = Grid<Int>(cellMetres: 40)

    init(_ route: Route) {
        self.route = route
        points =
            Self.runOut(beyond: route.points.reversed()).reversed() + route.points + Self.runOut(beyond: route.points)
        var lift = 0.0
        for (index, point) in points.enumerated() {
            let elevation = route.elevation(at: along(ofSample: index))
            let earlier = nearestEarlierSample(to: index)
            let gap = earlier.map { points[$0].distance(to: point) } ?? .infinity
            if let earlier, gap < Self.sameRoadMetres {
                lift = heights[earlier] - elevation
            } else {
                lift *= Self.liftKept
            }
            heights.append(elevation + lift)
            if gap >= Self.samePlaceMetres {
                samples.add(index, covering: BoundingBox(point))
            }
        }
    }

    /// Metres from the route's start, which are negative before it.
    func along(ofSample index: Int) -> Double {
        Double(index - Self.runOutSamples) * route.spacing
    }

    /// By their indices. Some may lie further off.
    func samples(near point: Point, within metres: Double) -> [Int] {
        samples.items(near: point, within: metres)
    }

    /// The middle of the road, and the way that it runs there.
    func stand(at along: Double) -> Stand {
        Stand(middle(at: along), facing: middle(at: along + 0.5) - middle(at: along - 0.5))
    }

    /// On a B-spline, which rounds off a track's corners and wobbles.
    private func middle(at along: Double) -> Vector {
        let position = (along / route.spacing + Double(Self.runOutSamples)).clamped(to: 0...Double(points.count - 1))
        let index = min(Int(position), points.count - 2)
        let ahead = position - Double(index)
        let behind = 1 - ahead
        func sample(_ step: Int) -> Vector {
            let index = (index + step).clamped(to: 0...(points.count - 1))
            return points[index].at(height: heights[index])
        }
        func innerWeight(_ share: Double) -> Double { 4 + share * share * (3 * share - 6) }
        let outer = sample(-1).scaled(by: behind * behind * behind) + sample(2).scaled(by: ahead * ahead * ahead)
        let inner = sample(0).scaled(by: innerWeight(ahead)) + sample(1).scaled(by: innerWeight(behind))
        return (outer + inner).scaled(by: 1.0 / 6)
    }

    private static func runOut(beyond line: [Point]) -> [Point] {
        let end = line[line.count - 1]
        let step = (end - line[line.count - 2]).unit * 10
        return (1...runOutSamples).map { end + step * Double($0) }
    }

    private func nearestEarlierSample(to index: Int) -> Int? {
        let point = points[index]
        var earlier = samples(near: point, within: Self.searchMetres)
        earlier.removeAll { $0 >= index - Self.samplesPerPass }
        return earlier.min { points[$0].distance(to: point) < points[$1].distance(to: point) }
    }
}
