import Meshes
import Quantities
import Routes
import TextFormats

/// A route's road, with made-up country round it: a track tells nothing of the land beside it.
public struct Landscape: Scenery {
    private static let cellMetres = 12.5
    private static let mostRoadPiecesPerTile = 4000
    private static let trailSpacing = TrailSpacing(stepMetres: 5, behindMetres: 40, aheadMetres: 75)
    /// A route that climbs at this mean grade has the wildest country.
    private static let mountainGrade = 0.05

    public let tileMetres = 500.0
    public let sightMetres = 1000.0
    private let road: Roadbed
    /// How mountainous the country is, from 0 to 1.
    private let relief: Double

    public init(_ route: Route) {
        road = Roadbed(route)
        relief = (route.ascent / route.metres / Self.mountainGrade).clamped(to: 0.1...1)
    }

    /// The road from a little behind the rider to a little ahead.
    public func trail(of journey: Journey) -> [TrailPoint] {
        Self.trailSpacing.marks(around: journey.metres).map { metres in
            TrailPoint(metres: metres, place: place(afterRiding: max(0, metres)))
        }
    }

    /// Where a rider's wheels are, having come that far.
    public func place(afterRiding metres: Double) -> Vector {
        let route = road.route
        let along = route.along(afterRiding: metres)
        let roadHeight = route.locate(along).interpolate(road.heights)
        return route.point(at: along).at(height: roadHeight + Roadbed.paintLift)
    }

    /// `x` and `y` count tiles east and north from the origin.
    public func tile(x: Int, y: Int) -> Model {
        let tile = Tile(x: x, y: y, sideMetres: tileMetres)
        var mesh = Mesh()
        addGround(of: tile, to: &mesh)

        let points = road.route.points
        let pieces = points.indices.dropLast().filter { tile.holds(points[$0]) }.prefix(Self.mostRoadPiecesPerTile)
        for index in pieces {
            mesh.addPiece(index, of: road)
        }
        let lines = pieces.map { [points[$0], points[$0 + 1]] }
        return Model(nodes: [Model.Node("tile", mesh: mesh)], extras: ["route": svgPath(lines)])
    }

    private func addGround(of tile: Tile, to mesh: inout Mesh) {
        let terrain = Terrain(around: tile, road: road, relief: relief)
        let cellsPerSide = Int(tileMetres / Self.cellMetres)
        let spots = (0...cellsPerSide).map { (row: Int) -> [Terrain.Spot] in
            (0...cellsPerSide).map { column in
                terrain.spot(at: tile.low + Point(Double(column), Double(row)) * Self.cellMetres)
            }
        }
        for row in 0..<cellsPerSide {
            for column in 0..<cellsPerSide {
                let southWest = spots[row][column]
                let southEast = spots[row][column + 1]
                let northEast = spots[row + 1][column + 1]
                let northWest = spots[row + 1][column]
                mesh.add(Facet(southWest, southEast, northEast))
                mesh.add(Facet(southWest, northEast, northWest))
            }
        }
    }
}
