import Meshes
import Routes

/// The land out to the horizon, in rings of ever larger cells. They keep to the map as the rider moves.
struct Horizon {
    /// What is known of a place.
    enum Sight {
        case land(height: Double)
        case sea(level: Double)

        var height: Double {
            switch self {
            case .land(let height), .sea(let height): height
            }
        }
    }

    private static let cellsPerSide = 72
    private static let cellSizes = [60.0, 200.0, 640.0]

    /// Nil where nothing is known, and there the land ends.
    let sight: (Point) -> Sight?

    func model(around centre: Point) -> Model {
        var mesh = Mesh()
        var covered: BoundingBox?
        for cellMetres in Self.cellSizes {
            let corner = Point((centre.x / cellMetres).rounded(), (centre.y / cellMetres).rounded())
            let half = Point(1, 1) * Double(Self.cellsPerSide / 2)
            let square = BoundingBox(around: [(corner - half) * cellMetres, (corner + half) * cellMetres])
            addRing(filling: square, cellMetres: cellMetres, around: covered, to: &mesh)
            covered = square
        }
        return Model(nodes: [Model.Node("horizon", mesh: mesh)])
    }

    private func addRing(
        filling square: BoundingBox, cellMetres: Double, around hole: BoundingBox?, to mesh: inout Mesh
    ) {
        var sights: [Point: Sight] = [:]
        let field = HeightField(from: square.low, cellsPerSide: Self.cellsPerSide, cellMetres: cellMetres) { point in
            sights[point] = sight(point)
            return sights[point]?.height ?? 0
        }
        // The rings overlap, so that no sky shows between them.
        let inner = hole?.widened(by: -cellMetres)
        let triangles = field.triangles.filter { corners in
            let points = corners.map { field.spots[$0].point }
            let isCovered = points.allSatisfy { inner?.holds($0) == true }
            return !isCovered && points.allSatisfy { sights[$0] != nil }
        }
        let vertices = field.vertices { spot in
            guard case .sea = sights[spot.point] else { return Vegetation(at: spot).colour }
            return Palette.water
        }
        mesh.addTriangles(Array(triangles.joined()), of: vertices)
    }
}
