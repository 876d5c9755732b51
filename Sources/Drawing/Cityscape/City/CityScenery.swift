import Meshes
import Routes
import TextFormats

/// A city in 3D: its land and sea, streets, buildings and trees.
public struct CityScenery: Scenery {
    private static let coniferShare = 0.15
    /// The games' marks and the riders' wheels lie this far above the tarmac.
    static let wheelLift = 0.04
    /// Further than this from the streets, the map's coast has been cut off and the heights know better.
    private static let chartedMetres = 300.0

    public let tileMetres = 300.0
    public let sightMetres = 520.0
    let city: City
    let layout: StreetLayout

    public init(_ city: City) {
        self.city = city
        // Even a city that is ridden flat has its tunnels underground.
        let heights = city.streets.heights ?? StreetHeights(of: city.streets, on: nil, isBySea: false)
        layout = StreetLayout(city.streets, heights: heights)
    }

    public var groundSource: Ground.Source? { city.ground?.source }

    /// A building lies whole in the tile of its anchor.
    public func tile(x: Int, y: Int) -> Model {
        let tile = Tile(x: x, y: y, sideMetres: tileMetres)
        let ground = CityGround(of: tile, in: city, layout: layout)
        let areas = city.areas.filter { $0.rings.contains(where: tile.touches) }
        let streets = city.streets.streets.indices.filter { tile.touches(city.streets.streets[$0].points) }
        let houses = city.buildings.filter { $0.rings.contains(where: tile.touches) }
        let ownHouses = houses.filter { $0.anchor.map(tile.holds) == true }

        var content = TileContent()
        content.scenery.add(ground, of: tile, areas: areas, isHilly: city.ground != nil, layout: layout)
        for piece in layout.pieces(in: tile) {
            StreetMesh(piece, layout: layout, ground: ground).add(to: &content.scenery)
        }
        for index in streets {
            let furniture = StreetFurniture(ofStreet: index, in: city.streets, layout: layout, houses: houses)
            furniture.add(within: tile, to: &content)
        }
        for building in ownHouses {
            content.scenery.add(building, on: ground, layout: layout)
        }
        for point in city.trees where tile.holds(point) && isFitForATree(point, on: ground) {
            let isConifer = point.chance(.townTreeKind) < Self.coniferShare
            content.scenery.add(isConifer ? .conifer : .broadleaf, at: point, groundHeight: ground.lowest(at: point))
        }
        let sea = ground.sea.map { $0.clipped(to: tile.box) }
        let lines = streets.map { city.streets.streets[$0] }
        return content.model(flatMap: Self.flatMap(areas: areas, sea: sea, buildings: ownHouses, streets: lines))
    }

    public func horizon(x: Int, y: Int) -> Model {
        let charted = city.streets.bounds.widened(by: Self.chartedMetres)
        let horizon = Horizon { point in
            guard let height = city.ground?.height(at: city.streets.origin.moved(by: point)) else { return nil }
            let isSea = charted.holds(point) ? point.isInside(city.sea) : !city.sea.isEmpty && height < 0.5
            return isSea ? .sea(level: city.seaLevel) : .land(height: height)
        }
        return horizon.model(around: Tile(x: x, y: y, sideMetres: tileMetres).box.centre)
    }

    /// Empty for a journey in no city.
    public func trail(of journey: Journey) -> [TrailPoint] {
        guard let ride = journey.city else { return [] }
        let passages = ride.passages(metresRidden: journey.metres, reaching: TrailSpacing.aheadMetres, in: city.streets)
        return TrailSpacing.marks(around: journey.metres).map { metres in
            let passage = passages.passage(at: metres)
            let station = layout.station(on: passage.leg, at: metres - passage.startMetres, in: city.streets)
            return TrailPoint(
                metres: metres, place: layout.surface(left: 0, of: station) + Vector(0, Self.wheelLift, 0))
        }
    }

    /// It is on dry land, and its roots are in no tunnel.
    private func isFitForATree(_ point: Point, on ground: CityGround) -> Bool {
        let height = ground.lowest(at: point)
        let bores = layout.bores(near: BoundingBox(point), within: 8)
        let isInATunnel = [-2, 2].contains { lift in bores.contains { $0.holds(point.at(height: height + lift)) } }
        return !isInATunnel && !point.isInside(ground.sea)
    }

    private static func flatMap(
        areas: [City.Area], sea: [[Point]], buildings: [City.Building], streets: [StreetMap.Street]
    ) -> JSON {
        let greens = areas.filter { $0.kind == .grass || $0.kind == .wood }
        let waters = areas.filter { $0.kind == .water }
        return [
            "green": svgPath(greens.flatMap(\.rings), isClosed: true),
            "water": svgPath(waters.flatMap(\.rings), isClosed: true),
            "sea": svgPath(sea.filter { !$0.isEmpty }, isClosed: true),
            "buildings": svgPath(buildings.flatMap(\.rings), isClosed: true),
            "streets": svgPath(streets.map(\.points)),
        ]
    }
}
