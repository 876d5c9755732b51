import Foundation
import Meshes
import Routes
import TextFormats

/// The flat layers lie a few centimetres apart. From the saddle that is far enough for the depth buffer.
public struct CityScenery: Scenery {
    private static let walls: [Colour] = [
        0xF1DDB8, 0xE9C39B, 0xF3E9DA, 0xDDA58C, 0xCFD8DC, 0xEBCB86, 0xC9D6C0, 0xE8BFB3, 0xD9CFC1, 0xBFCFDD,
    ]
    private static let grounds: [City.Area.Kind: (height: Double, colour: Colour)] = [
        .square: (-0.16, 0xD9D0C0), .grass: (-0.14, 0x9CC877), .wood: (-0.12, 0x84B86A), .water: (-0.1, 0x6DB1E0),
    ]

    public let tileMetres = 300.0
    public let sightMetres = 520.0
    private let city: City

    public init(_ city: City) { self.city = city }

    public func tile(x: Int, y: Int) -> Model {
        let low = Point(Double(x), Double(y)) * tileMetres
        let high = low + Point(tileMetres, tileMetres)
        func holds(_ point: Point) -> Bool { low.x..<high.x ~= point.x && low.y..<high.y ~= point.y }
        func touches(_ points: [Point]) -> Bool {
            let box = points.bounds
            return box.low.x < high.x && box.high.x >= low.x && box.low.y < high.y && box.high.y >= low.y
        }
        var mesh = Mesh()
        mesh.addFlat([[low, Point(high.x, low.y), high, Point(low.x, high.y)]], height: -0.2, 0xC4C0B2)
        let areas = city.areas.filter { $0.rings.contains(where: touches) }
        for area in areas {
            if let ground = Self.grounds[area.kind] { mesh.addFlat(area.rings, height: ground.height, ground.colour) }
        }
        let streets = city.streets.streets.filter { touches($0.points) }
        for street in streets { add(street, to: &mesh, where: touches) }
        let buildings = city.buildings.filter { $0.rings.first?.first.map(holds) == true }
        for building in buildings { add(building, to: &mesh) }
        for tree in city.trees where holds(tree) { mesh.addTree(at: tree, ground: 0, isConifer: tree.chance(4) < 0.15) }
        let map: JSON = [
            "green": svgPath(areas.filter { [.grass, .wood].contains($0.kind) }.flatMap(\.rings), isClosed: true),
            "water": svgPath(areas.filter { $0.kind == .water }.flatMap(\.rings), isClosed: true),
            "buildings": svgPath(buildings.flatMap(\.rings), isClosed: true), "streets": svgPath(streets.map(\.points)),
        ]
        return Model(nodes: [Model.Node("tile", mesh: mesh)], extras: map)
    }

    /// Ridden streets near the rider glow, the way to a delivery is marked, and a beacon stands at its end.
    public func overlay(of ride: CityRide, in course: CityCourse) -> Model {
        let (map, here) = (course.map, ride.point(in: course.map))
        let lit =
            course.game == .explore
            ? (course.lit.sorted() + ride.newlyLit).filter(map.streets.indices.contains).map { map.streets[$0].points }
            : []
        let near = lit.filter { $0.contains { ($0 - here).length < 2 * sightMetres } }
        let way = ride.courier?.job == nil ? [] : ([ride.leg] + ride.plan).map(map.points)
        var mesh = Mesh()
        for (lines, colour) in [(near, 0xFFB02E), (way, 0x3FA9FF)] as [([[Point]], Colour)] {
            for line in lines {
                for (a, b) in zip(line, line.dropFirst()) {
                    mesh.addRoundedStrip(a, b, width: 0.45, height: 0.04, colour)
                }
            }
        }
        let goal = ride.courier?.job.flatMap { map.point(ofJunction: $0.place.junction) }
        if let goal {
            mesh.addRoundedStrip(goal, goal + Point(0.1, 0), width: 5, height: 0.04, 0x3FA9FF)
            mesh.addRod(from: goal.at(height: 6), to: goal.at(height: 90), radius: 0.9, 0x3FA9FF)
        }
        return Model(
            nodes: [Model.Node("overlay", mesh: mesh)],
            extras: ["lit": svgPath(near), "way": svgPath(way), "goal": goal.map { [$0.x, -$0.y] }])
    }

    public func trail(of journey: Journey) -> [(metres: Double, place: Vector)] {
        guard let ride = journey.city else { return [] }
        let map = city.streets
        var ahead = [ride.leg, ride.next]
        while ahead.count < 8, ahead.dropFirst().reduce(0, { $0 + map.lengths[$1 / 2] }) < 50, let last = ahead.last {
            let planned =
                ride.isOnAutopilot && ride.plan.starts(with: ahead.dropFirst())
                ? ride.plan.dropFirst(ahead.count - 1).first : nil
            ahead.append(
                planned ?? CityRide.straightOn(after: last, among: map.exits(after: last), in: map) ?? last ^ 1)
        }
        var start = journey.metres - ride.offset - ride.behind.reduce(0) { $0 + map.lengths[$1 / 2] }
        let legs = (ride.behind + ahead).map { leg in
            defer { start += map.lengths[leg / 2] }
            return (start: start, points: map.points(leg))
        }
        return stride(from: (journey.metres / 3).rounded() * 3 - 27, through: journey.metres + 48, by: 3).map {
            metres in
            let leg = legs.last { $0.start <= metres } ?? legs[0]
            return (metres, leg.points.point(at: metres - leg.start).at(height: 0.04))
        }
    }

    private func add(_ street: StreetMap.Street, to mesh: inout Mesh, where isWanted: ([Point]) -> Bool) {
        let (isRoad, length) = (street.width > 4, street.points.length)
        for (a, b) in zip(street.points, street.points.dropFirst()) where isWanted([a, b]) {
            mesh.addRoundedStrip(a, b, width: street.width + (isRoad ? 4.5 : 1), height: -0.07, 0xDAD7CF)
            mesh.addRoundedStrip(a, b, width: street.width, height: isRoad ? 0 : -0.035, isRoad ? 0x64686F : 0xB08274)
        }
        guard street.width >= 7 else { return }
        for start in stride(from: 7, to: length - 9, by: 7) {
            let (a, b) = (street.points.point(at: start), street.points.point(at: start + 2.5))
            if isWanted([a]) { mesh.addStrip(a, b, width: 0.16, height: 0.02, 0xEDEBE4) }
        }
    }

    private func add(_ building: City.Building, to mesh: inout Mesh) {
        let anchor = building.rings[0][0]
        let (wall, bottom) = (anchor.pick(Self.walls), building.base > 0 ? building.base : -0.2)
        // Neighbours share walls and maps draw some houses twice, so no two roofs may lie at exactly one height.
        let top = building.height + anchor.chance(5) * 0.3
        let eaves = max(bottom, top - 0.6)
        for (index, ring) in building.rings.enumerated() {
            let sides = Array(zip(ring, ring.dropFirst() + ring.prefix(1)))
            let isHole = ring[0].isInside(building.rings.indices.filter { $0 != index }.map { building.rings[$0] })
            let outward = (sides.reduce(0) { $0 + $1.0.cross($1.1) } > 0) != isHole ? -1.0 : 1
            for (a, b) in sides {
                let facing = ((b - a).unit.turnedLeft * outward).at(height: 0)
                let (inset, hasWindows) = (facing * (-0.05 * anchor.chance(6)), (b - a).length > 3 && top > 4.5)
                for (from, to, colour) in [
                    (bottom, eaves, hasWindows ? wall | .windows : wall), (eaves, top, 0xF5F1E8),
                ] {
                    mesh.addFace(
                        [a.at(height: from), b.at(height: from), b.at(height: to), a.at(height: to)].map { $0 + inset },
                        colour, facing: facing)
                }
            }
        }
        mesh.addFlat(building.rings, height: top, anchor.pick([0x8C8783, 0xA9705F, 0x7C8B86], salt: 7))
        if building.base > 0 { mesh.addFlat(building.rings, height: bottom, wall, facing: .down) }
    }
}
