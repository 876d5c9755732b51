import Meshes
import Quantities
import Routes
import TextFormats

extension CityScenery {
    /// Further off, a mark on the street is too thin to see.
    private static let markedMetres = 250.0

    /// Ridden streets near the rider glow, the way to a delivery is marked, and a beacon stands at its end.
    public func overlay(of ride: CityRide, in course: CityCourse) -> Model {
        let map = course.map
        let here = ride.point(in: map)
        let job = ride.courier?.job
        let litStreets = litStreets(near: here, of: ride, in: course)
        let way = job == nil ? [] : ([ride.leg] + ride.plan).map(\.streetIndex)
        let goal = job.flatMap { map.leaving[safe: $0.place.junction]?.first }.map {
            layout.station(on: $0, at: 0, in: map)
        }

        var mesh = Mesh()
        addMarks(along: litStreets, near: here, Palette.litStreet, to: &mesh)
        addMarks(along: way, near: here, Palette.delivery, to: &mesh)
        if let goal {
            // It starts above the rider's head.
            let foot = goal.point.at(height: goal.height + 4)
            mesh.addRod(from: foot, to: foot + Vector(0, 90, 0), radius: 0.7, Palette.delivery)
        }
        let flatMap: JSON = [
            "lit": svgPath(litStreets.map { map.streets[$0].points }),
            "way": svgPath(way.map { map.streets[$0].points }),
            "goal": goal.map { [$0.point.x, -$0.point.y] },
        ]
        return Model(nodes: [Model.Node("overlay", mesh: mesh)], extras: flatMap)
    }

    private func litStreets(near here: Point, of ride: CityRide, in course: CityCourse) -> [Int] {
        guard course.game == .explore else { return [] }
        return (course.lit.sorted() + ride.newlyLit).filter { index in
            course.map.streets[safe: index]?.points.contains { $0.distance(to: here) < 2 * sightMetres } ?? false
        }
    }

    private func addMarks(along streets: [Int], near here: Point, _ colour: Colour, to mesh: inout Mesh) {
        let lift = Vector(0, Self.wheelLift + 0.02, 0)
        for line in streets.compactMap({ layout.centrelines[safe: $0] })
        where line.stations.contains(where: { $0.point.distance(to: here) < Self.markedMetres }) {
            let places = line.stations.map { layout.surface(left: 0, of: $0) + lift }
            for (start, end) in zip(places, places.dropFirst()) {
                mesh.addStripe(from: start, to: end, width: 0.2, colour)
            }
        }
    }
}
