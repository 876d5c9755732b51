import Meshes
import Routes
import TextFormats

/// A city in 3D: its ground, streets, buildings and trees.
public struct CityScenery: Scenery {
    private static let coniferShare = 0.15
    private static let trailSpacing = TrailSpacing(stepMetres: 3, behindMetres: 27, aheadMetres: 48)
    /// Enough for the trail, even from the very end of a street.
    private static let lookAheadMetres = 50.0
    private static let mostLegsAhead = 7

    public let tileMetres = 300.0
    public let sightMetres = 520.0
    private let city: City

    public init(_ city: City) {
        self.city = city
    }

    /// `x` and `y` count tiles east and north from the origin. A building lies whole in the tile of its anchor.
    public func tile(x: Int, y: Int) -> Model {
        let tile = Tile(x: x, y: y, sideMetres: tileMetres)
        let areas = city.areas.filter { $0.rings.contains(where: tile.touches) }
        let streets = city.streets.streets.filter { tile.touches($0.points) }
        let buildings = city.buildings.filter { building in
            guard let anchor = building.anchor else { return false }
            return tile.holds(anchor)
        }

        var mesh = Mesh()
        mesh.addFlat([tile.corners], height: Layer.bareGround, Palette.bareGround)
        for area in areas {
            mesh.add(area)
        }
        for street in streets {
            mesh.add(street, within: tile)
        }
        for building in buildings {
            mesh.add(building)
        }
        for point in city.trees where tile.holds(point) {
            let isConifer = point.chance(.townTreeKind) < Self.coniferShare
            mesh.add(isConifer ? .conifer : .broadleaf, at: point, groundHeight: 0)
        }
        let flatMap = Self.flatMap(areas: areas, buildings: buildings, streets: streets)
        return Model(nodes: [Model.Node("tile", mesh: mesh)], extras: flatMap)
    }

    /// The road from a little behind the rider to a little ahead. Empty for a journey in no city.
    public func trail(of journey: Journey) -> [TrailPoint] {
        guard let ride = journey.city else { return [] }
        let passages = passages(of: ride, metresRidden: journey.metres)
        return Self.trailSpacing.marks(around: journey.metres).map { metres in
            let passage = passages.last { $0.startMetres <= metres } ?? passages[0]
            let point = passage.points.point(at: metres - passage.startMetres)
            return TrailPoint(metres: metres, place: point.at(height: Layer.top))
        }
    }

    /// A leg, and the distance along the ride at which it begins.
    private struct Passage {
        let startMetres: Double
        let points: [Point]
    }

    /// The legs behind the rider, their own, and those ahead.
    private func passages(of ride: CityRide, metresRidden: Double) -> [Passage] {
        let map = city.streets
        let ahead = ride.legsAhead(covering: Self.lookAheadMetres, limit: Self.mostLegsAhead, in: map)
        let metresBehind = ride.behind.reduce(0) { $0 + map.length(of: $1) }
        var startMetres = metresRidden - ride.offset - metresBehind
        var passages: [Passage] = []
        for leg in ride.behind + [ride.leg] + ahead {
            passages.append(Passage(startMetres: startMetres, points: map.points(leg)))
            startMetres += map.length(of: leg)
        }
        return passages
    }

    private static func flatMap(areas: [City.Area], buildings: [City.Building], streets: [StreetMap.Street]) -> JSON {
        let greens = areas.filter { $0.kind == .grass || $0.kind == .wood }
        let waters = areas.filter { $0.kind == .water }
        return [
            "green": svgPath(greens.flatMap(\.rings), isClosed: true),
            "water": svgPath(waters.flatMap(\.rings), isClosed: true),
            "buildings": svgPath(buildings.flatMap(\.rings), isClosed: true),
            "streets": svgPath(streets.map(\.points)),
        ]
    }
}
