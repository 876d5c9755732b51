import Meshes
import Quantities
import Routes
import TextFormats

/// A route's road, in its real land or, without that, in made-up country.
public struct Landscape: Scenery {
    private static let cellsPerSide = 60
    private static let mostRoadPiecesPerTile = 4000
    /// A route that climbs at this mean grade has the wildest country.
    private static let mountainGrade = 0.05
    /// Trees stand clear of the road, and only where they can be seen from it.
    private static let treeBelt = 6.5...450.0
    /// Those further off are details.
    private static let nearTreeMetres = 90.0

    public let tileMetres = 500.0
    public let sightMetres = 1000.0
    private let road: Roadbed
    private let land: RealLand?
    private let waymarks: Waymarks
    /// How mountainous the country is, from 0 to 1.
    private let relief: Double

    /// Its boards are in those units.
    public init(_ route: Route, on ground: Ground?, units: UnitSystem) {
        road = Roadbed(route)
        land = ground.flatMap { RealLand($0, under: route) }
        waymarks = Waymarks(of: route, units: units)
        relief = (route.ascent / route.metres / Self.mountainGrade).clamped(to: 0.1...1)
    }

    public var groundSource: Ground.Source? { land?.source }

    /// It runs straight on past the end of the road, until the rider has turned round.
    public func trail(of journey: Journey) -> [TrailPoint] {
        let length = road.route.metres
        let pass = journey.lap.isAtFinish ? 0 : (journey.lapMetres / length).rounded(.down)
        let isOutward = pass.truncatingRemainder(dividingBy: 2) == 0
        return TrailSpacing.marks(around: journey.metres).map { metres in
            let intoPass = metres - journey.metres + journey.lapMetres - pass * length
            let stand = road.stand(at: isOutward ? intoPass : length - intoPass)
            return TrailPoint(metres: metres, place: stand.place(up: Roadbed.paintLift))
        }
    }

    public func tile(x: Int, y: Int) -> Model {
        let tile = Tile(x: x, y: y, sideMetres: tileMetres)
        let terrain = Terrain(around: tile, road: road, land: land, relief: relief)
        var content = TileContent()
        addGround(of: tile, from: terrain, to: &content)

        let points = road.points
        let pieces = points.indices.dropLast().filter { tile.holds(points[$0]) }.prefix(Self.mostRoadPiecesPerTile)
        for index in pieces {
            content.scenery.addPiece(index, of: road) { terrain.spot(at: $0).height }
        }
        waymarks.add(within: tile, beside: road, to: &content)

        let ridden = pieces.filter { (0..<road.route.metres).contains(road.along(ofSample: $0)) }
        return content.model(flatMap: ["route": svgPath(ridden.map { [points[$0], points[$0 + 1]] })])
    }

    public func horizon(x: Int, y: Int) -> Model {
        let centre = Tile(x: x, y: y, sideMetres: tileMetres).box.centre
        let nearest = road.samples(near: centre, within: tileMetres).first ?? 0
        let along = road.along(ofSample: nearest)
        return Horizon { land?.sight(at: $0, from: along) }.model(around: centre)
    }

    private func addGround(of tile: Tile, from terrain: Terrain, to content: inout TileContent) {
        var spots: [Point: Terrain.Spot] = [:]
        let cellMetres = tileMetres / Double(Self.cellsPerSide)
        let field = HeightField(from: tile.low, cellsPerSide: Self.cellsPerSide, cellMetres: cellMetres) { point in
            let spot = terrain.spot(at: point)
            spots[point] = spot
            return spot.height
        }
        let vertices = field.vertices { spots[$0.point]?.isSea == true ? Palette.water : Vegetation(at: $0).colour }
        content.scenery.addTriangles(Array(field.triangles.joined()), of: vertices)

        for corner in field.spots where tile.holds(corner.point) {
            guard let spot = spots[corner.point], !spot.isSea, Self.treeBelt.contains(spot.metresFromRoad) else {
                continue
            }
            guard let tree = Vegetation(at: corner).tree else { continue }
            // Off the corner, so that they stand in no rows.
            let shift = Point(corner.point.chance(.treeSize) - 0.5, corner.point.chance(.treeTwist) - 0.5) * 4
            let fall = shift.at(height: 0).dot(corner.normal) / corner.normal.y
            if spot.metresFromRoad < Self.nearTreeMetres {
                content.scenery.add(tree, at: corner.point + shift, groundHeight: corner.height - fall)
            } else {
                content.details.add(tree, at: corner.point + shift, groundHeight: corner.height - fall)
            }
        }
    }
}
