import Foundation
import Meshes
import Quantities
import Routes
import TextFormats

/// A route's road, with made-up country round it: a track tells nothing of the land beside it.
public struct Landscape: Scenery {
    private static let (cellMetres, halfRoad) = (12.5, 3.1)

    public let tileMetres = 500.0
    public let sightMetres = 1000.0
    private let route: Route
    /// As drawn. Where the route passes a place again, it lies on its earlier self whatever the track says.
    private let heights: [Double]
    private let samples: Grid<Int>
    /// How mountainous the country is, from 0 to 1.
    private let relief: Double

    public init(_ route: Route) {
        var (samples, heights, lift) = (Grid<Int>(cellSize: 40), [Double](), 0.0)
        for (index, point) in route.points.enumerated() {
            let earlier = samples.items(near: [point], within: 12).filter { $0 < index - 25 }.min {
                (route.points[$0] - point).length < (route.points[$1] - point).length
            }
            if let earlier, (route.points[earlier] - point).length < 9 {
                lift = heights[earlier] - route.elevations[index]
            } else {
                lift *= 0.97
            }
            heights.append(route.elevations[index] + lift)
            // Laps of a track would pile up here without end.
            if earlier.map({ (route.points[$0] - point).length >= 4 }) ?? true { samples.add(index, covering: [point]) }
        }
        (self.route, self.heights, self.samples) = (route, heights, samples)
        relief = (route.ascent / route.metres / 0.05).clamped(to: 0.1...1)
    }

    public func trail(of journey: Journey) -> [(metres: Double, place: Vector)] {
        stride(from: (journey.metres / 5).rounded() * 5 - 40, through: journey.metres + 75, by: 5).map {
            ($0, place(afterRiding: max(0, $0)))
        }
    }

    public func place(afterRiding metres: Double) -> Vector {
        let along = route.along(afterRiding: metres)
        let (index, part) = route.locate(along)
        return route.point(at: along).at(height: heights[index] + (heights[index + 1] - heights[index]) * part + 0.03)
    }

    public func tile(x: Int, y: Int) -> Model {
        let low = Point(Double(x), Double(y)) * tileMetres
        let count = Int(tileMetres / Self.cellMetres)
        // Taken from a reach that is far wider than a tile, so that neighbours agree along their edges.
        let guides = stride(from: 0, to: route.points.count, by: 6).filter { (route.points[$0] - low).length < 3400 }
        let ground = (0...count).map { row in
            (0...count).map { self.ground(at: low + Point(Double($0), Double(row)) * Self.cellMetres, guides: guides) }
        }
        var mesh = Mesh()
        for row in 0..<count {
            for column in 0..<count {
                let corners = [
                    ground[row][column], ground[row][column + 1], ground[row + 1][column + 1], ground[row + 1][column],
                ]
                for triangle in [[0, 1, 2], [0, 2, 3]] { addLand(triangle.map { corners[$0] }, to: &mesh) }
            }
        }
        let own = route.points.indices.dropLast().filter {
            low.x..<low.x + tileMetres ~= route.points[$0].x && low.y..<low.y + tileMetres ~= route.points[$0].y
        }
        for index in own.prefix(4000) { addRoad(index, to: &mesh) }
        return Model(
            nodes: [Model.Node("tile", mesh: mesh)],
            extras: ["route": svgPath(own.prefix(4000).map { [route.points[$0], route.points[$0 + 1]] })])
    }

    private func ground(at point: Point, guides: [Int]) -> (point: Point, height: Double, fromRoad: Double) {
        var (sum, weights, nearest) = (0.0, 1e-30, 2500.0)
        for index in guides {
            let distance = (route.points[index] - point).length
            guard distance < 2500 else { continue }
            let closeness = (1 - distance / 2500) / (distance * distance + 400)
            (sum, weights, nearest) = (
                sum + heights[index] * closeness * closeness, weights + closeness * closeness, min(nearest, distance)
            )
        }
        let hills =
            Self.noise(point * (1 / 420)) + 0.4 * Self.noise(point * (1 / 130)) + 0.1 * Self.noise(point * (1 / 41))
        var height = sum / weights + min(max(0, nearest - 35), 800) * (hills - 0.42) * (0.08 + 0.62 * relief)
        // Within a cell of any stretch of road the ground stays under it, so that no slope can cover it.
        for index in samples.items(near: [point], within: 32) where index + 1 < route.points.count {
            let (a, b) = (route.points[index], route.points[index + 1])
            let (distance, along) = (point.distance(toStretch: a, b), (point - a).dot((b - a).unit) / route.spacing)
            nearest = min(nearest, distance)
            if distance < 21 {
                height = min(height, heights[index] + (heights[index + 1] - heights[index]) * along - 0.45)
            }
        }
        return (point, height, nearest)
    }

    private func addLand(_ corners: [(point: Point, height: Double, fromRoad: Double)], to mesh: inout Mesh) {
        let places = corners.map { $0.point.at(height: $0.height) }
        let (middle, height) = (
            corners.map(\.point).reduce(Point(0, 0), +) * (1.0 / 3), corners.map(\.height).reduce(0, +) / 3
        )
        let level = abs((places[1] - places[0]).cross(places[2] - places[0]).normalized.y)
        let altitude = height + 260 * (Self.noise(middle * (1 / 70)) - 0.5)
        let palette: [Colour] =
            altitude > 2720 && level > 0.7
            ? [0xF4F6F8, 0xE9EEF3]
            : level < 0.74 || altitude > 2500
                ? [0x9A958D, 0x8E8A84, 0xA39E95]
                : altitude > 2050 ? [0x9DB06E, 0x96A96A, 0xA4B273] : [0x8DC068, 0x87BB65, 0x93C46B]
        mesh.addFace(places, middle.pick(palette), facing: .up)
        let density = Self.noise(middle * (1 / 160) + Point(50, 9)) > 0.56 ? 0.36 : 0.02
        if altitude < 2080, level > 0.74, corners.allSatisfy({ $0.fromRoad > 7 }),
            corners.contains(where: { $0.fromRoad < 450 }), middle.chance(8) < density
        {
            mesh.addTree(at: middle, ground: height, isConifer: altitude > 900 || middle.chance(9) < 0.25)
        }
    }

    private func addRoad(_ index: Int, to mesh: inout Mesh) {
        func edge(_ at: Int, _ offset: Double, lift: Double) -> Vector {
            let direction = (route.points[min(at + 1, route.points.count - 1)] - route.points[max(at - 1, 0)]).unit
            return (route.points[at] + direction.turnedLeft * offset).at(height: heights[at] + lift)
        }
        func band(_ inner: Double, _ outer: Double, lift: Double = 0, drop: Double = 0, _ colour: Colour) {
            mesh.addFace(
                [
                    edge(index, inner, lift: lift), edge(index + 1, inner, lift: lift),
                    edge(index + 1, outer, lift: lift - drop), edge(index, outer, lift: lift - drop),
                ], colour, facing: .up)
        }
        band(-Self.halfRoad, Self.halfRoad, 0x64686F)
        for side in [-1.0, 1] {
            band(side * 2.72, side * 2.86, lift: 0.03, 0xEDEBE4)
            band(side * Self.halfRoad, side * 3.9, drop: 0.2, 0xB5AE9C)
            band(side * 3.9, side * 7, lift: -0.2, drop: 14, 0xA39E95)
            guard index.isMultiple(of: 3) else { continue }
            let post = edge(index, side * 3.5, lift: 0)
            mesh.addBox(from: post - Vector(0.06, 0.3, 0.06), to: post + Vector(0.06, 0.85, 0.06), 0xFAFAF7)
        }
    }

    /// Smooth value noise, from 0 to 1.
    private static func noise(_ point: Point) -> Double {
        let corner = Point(point.x.rounded(.down), point.y.rounded(.down))
        func mix(_ a: Double, _ b: Double, _ part: Double) -> Double { a + (b - a) * part * part * (3 - 2 * part) }
        func row(_ up: Double) -> Double {
            mix((corner + Point(0, up)).chance(), (corner + Point(1, up)).chance(), point.x - corner.x)
        }
        return mix(row(0), row(1), point.y - corner.y)
    }
}
