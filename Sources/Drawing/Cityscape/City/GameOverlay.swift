import Meshes
import Routes
import TextFormats

extension CityScenery {
    /// Ridden streets near the rider glow, the way to a delivery is marked, and a beacon stands at its end.
    public func overlay(of ride: CityRide, in course: CityCourse) -> Model {
        let map = course.map
        let job = ride.courier?.job
        let litStreets = litStreets(near: ride, in: course)
        let way = job == nil ? [] : ([ride.leg] + ride.plan).map(map.points)
        let goal = job.flatMap { map.point(ofJunction: $0.place.junction) }

        var mesh = Mesh()
        mesh.addMarks(along: litStreets, Palette.litStreet)
        mesh.addMarks(along: way, Palette.delivery)
        if let goal {
            mesh.addBeacon(at: goal)
        }
        let flatMap: JSON = [
            "lit": svgPath(litStreets),
            "way": svgPath(way),
            "goal": goal.map { [$0.x, -$0.y] },
        ]
        return Model(nodes: [Model.Node("overlay", mesh: mesh)], extras: flatMap)
    }

    private func litStreets(near ride: CityRide, in course: CityCourse) -> [[Point]] {
        guard course.game == .explore else { return [] }
        let streets = course.map.streets
        let here = ride.point(in: course.map)
        let reach = 2 * sightMetres
        var lines: [[Point]] = []
        for index in course.lit.sorted() + ride.newlyLit where streets.indices.contains(index) {
            let points = streets[index].points
            if points.contains(where: { $0.distance(to: here) < reach }) {
                lines.append(points)
            }
        }
        return lines
    }
}

extension Mesh {
    fileprivate mutating func addMarks(along lines: [[Point]], _ colour: Colour) {
        for line in lines {
            for segment in line.segments {
                addRoundedStrip(along: segment, width: 0.45, height: Layer.top, colour)
            }
        }
    }

    /// A disc on the ground, and a beam that starts above the rider's head.
    fileprivate mutating func addBeacon(at point: Point) {
        let dot = Segment(point, point + Point(0.1, 0))
        addRoundedStrip(along: dot, width: 5, height: Layer.top, Palette.delivery)
        addRod(from: point.at(height: 6), to: point.at(height: 90), radius: 0.9, Palette.delivery)
    }
}
