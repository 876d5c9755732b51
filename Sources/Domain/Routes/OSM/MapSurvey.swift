import Quantities

/// A first look at a file: where its nodes lie, and where they lie thickest.
final class MapSurvey: OSMSink {
    /// About a kilometre square.
    private struct Cell: Hashable, Comparable {
        private static let perDegree = 100.0

        private let row: Int32
        private let column: Int32

        init(_ place: Coordinate) {
            row = Int32(rounding: place.latitude * Self.perDegree)
            column = Int32(rounding: place.longitude * Self.perDegree)
        }

        var centre: Coordinate { Coordinate(Double(row) / Self.perDegree, Double(column) / Self.perDegree) }

        static func < (a: Cell, b: Cell) -> Bool { (a.row, a.column) < (b.row, b.column) }
    }

    private static let mostCells = 1_000_000

    private(set) var hasNodesAfterWays = false
    private var hasWays = false
    private var nodeCounts: [Cell: Int] = [:]

    func node(_ id: Int, _ place: Coordinate, tags: OSMTags) {
        if nodeCounts.count < Self.mostCells {
            nodeCounts[Cell(place), default: 0] += 1
        }
        hasNodesAfterWays = hasWays
    }

    func way(_ id: Int, nodes: [Int], tags: OSMTags) {
        hasWays = true
    }

    func multipolygon(ways: [Int], tags: OSMTags) {}

    /// The middle of the whole map if it fits in the square that is kept, and otherwise its busiest place.
    var centre: Coordinate? {
        // The cell settles a tie, since a dictionary's order changes from run to run.
        let fullest = nodeCounts.max { ($0.value, $0.key) < ($1.value, $1.key) }
        guard let busiest = fullest?.key.centre else { return nil }
        let extent = BoundingBox(around: nodeCounts.keys.map { busiest.offset(of: $0.centre) })
        guard max(extent.size.x, extent.size.y) <= MapData.sideMetres else { return busiest }
        return busiest.moved(by: extent.centre)
    }
}
