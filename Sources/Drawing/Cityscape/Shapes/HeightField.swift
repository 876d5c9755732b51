import Meshes
import Routes

/// A square of land, as heights at the corners of even cells.
struct HeightField {
    /// One of those corners.
    struct Spot {
        let point: Point
        let height: Double
        let normal: Vector
    }

    let cellsPerSide: Int
    /// Row by row from the south-west.
    private(set) var spots: [Spot] = []

    init(from low: Point, cellsPerSide: Int, cellMetres: Double, height: (Point) -> Double) {
        self.cellsPerSide = cellsPerSide
        func point(_ column: Int, _ row: Int) -> Point { low + Point(Double(column), Double(row)) * cellMetres }

        // One more all round, so that neighbours agree on the slope along their edge.
        let lines = -1...(cellsPerSide + 1)
        let heights = lines.map { row in lines.map { height(point($0, row)) } }
        for row in 0...cellsPerSide {
            for column in 0...cellsPerSide {
                let riseEast = heights[row + 1][column + 2] - heights[row + 1][column]
                let riseNorth = heights[row + 2][column + 1] - heights[row][column + 1]
                let normal = Vector(-riseEast, 2 * cellMetres, riseNorth).normalized
                spots.append(Spot(point: point(column, row), height: heights[row + 1][column + 1], normal: normal))
            }
        }
    }

    /// Two for each cell, as indices of spots, anticlockwise from above.
    var triangles: [[Int]] {
        let rowLength = cellsPerSide + 1
        let southWests = (0..<cellsPerSide).flatMap { row in (0..<cellsPerSide).map { row * rowLength + $0 } }
        return southWests.flatMap { (corner: Int) -> [[Int]] in
            let northEast = corner + rowLength + 1
            return [[corner, corner + 1, northEast], [corner, northEast, corner + rowLength]]
        }
    }

    func vertices(colour: (Spot) -> Colour) -> [Mesh.Vertex] {
        spots.map { Mesh.Vertex(position: $0.point.at(height: $0.height), normal: $0.normal, colour: colour($0)) }
    }
}
