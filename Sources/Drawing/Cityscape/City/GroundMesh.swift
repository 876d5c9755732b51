import Meshes
import Routes

/// The colours of one tile's land.
private struct GroundCover {
    /// Beyond this from any street, land that the map says nothing of grows green.
    private static let townMetres = 14.0
    private static let remoteGreenness = 0.7
    /// As the cosine of the slope.
    private static let flatnessForSoil = 0.72

    /// The uppermost first.
    let areas: [(kind: City.Area.Kind, rings: [[Point]])]
    let isHilly: Bool

    func colour(of spot: HeightField.Spot, metresFromStreet: Double) -> Colour {
        let kind = areas.first { spot.point.isInside($0.rings) }?.kind
        guard kind != .water else { return Palette.water }
        let steepness = (Self.flatnessForSoil - spot.normal.y) / 0.2
        return colour(of: kind, at: spot, metresFromStreet: metresFromStreet).mixed(with: Palette.masonry, steepness)
    }

    private func colour(of kind: City.Area.Kind?, at spot: HeightField.Spot, metresFromStreet: Double) -> Colour {
        switch kind {
        case .square: return Palette.square
        case .grass: return Palette.grass
        case .wood: return Palette.woodFloor
        case .water, nil:
            // Quays and forecourts are level and near a street. Gardens and hillsides are not.
            let sloping = min(1, (1 - spot.normal.y) * 40) * metresFromStreet / Self.townMetres
            let remote = Self.remoteGreenness * (metresFromStreet / Self.townMetres - 1)
            let wild = Palette.scrub.mixed(with: Palette.forest, 0.7 * spot.point.noise(metres: 25))
            return Palette.bareGround.mixed(with: wild, max(isHilly ? sloping : 0, remote))
        }
    }
}

extension Mesh {
    /// With the sea, and with holes where tunnels come out.
    mutating func add(_ ground: CityGround, of tile: Tile, areas: [City.Area], isHilly: Bool, layout: StreetLayout) {
        let cells = Int(tile.box.size.x / CityGround.cellMetres)
        let field = HeightField(
            from: tile.low, cellsPerSide: cells, cellMetres: CityGround.cellMetres, height: ground.height)
        let box = tile.box.widened(by: 1)
        let layers = City.Area.Kind.allCases.reversed().flatMap { kind in areas.filter { $0.kind == kind } }
        let cover = GroundCover(areas: layers.map { ($0.kind, $0.rings.map { $0.clipped(to: box) }) }, isHilly: isHilly)
        let vertices = field.vertices {
            cover.colour(of: $0, metresFromStreet: ground.metresFromStreet(atCorner: $0.point))
        }

        let hasTunnels = layout.pieces(near: box, within: 15).contains { $0.structure == .tunnel }
        var whole: [Int] = []
        for triangle in field.triangles {
            let corners = triangle.map { vertices[$0].position }
            let isDrowned = !ground.sea.isEmpty && corners.allSatisfy { $0.y < ground.seaLevel - 1 }
            guard !isDrowned else { continue }
            let bores = hasTunnels ? layout.bores(near: BoundingBox(corners[0].onMap), within: 15) : []
            let pieces = bores.cut(from: corners)
            if pieces == [corners] {
                whole += triangle
                continue
            }
            for piece in pieces {
                addFace(piece, vertices[triangle[0]].colour, facing: .up)
            }
        }
        addTriangles(whole, of: vertices)
        addFlat(ground.sea.map { $0.clipped(to: tile.box) }, height: ground.seaLevel, Palette.water)
    }
}

extension StreetLayout {
    /// The spaces inside the tunnels there.
    func bores(near box: BoundingBox, within metres: Double) -> [Clearing] {
        pieces(near: box, within: metres).filter { $0.structure == .tunnel }.map(\.room)
    }
}
