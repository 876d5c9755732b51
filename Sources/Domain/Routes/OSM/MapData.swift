import Foundation
import Quantities

/// Takes OpenStreetMap's elements as a reader meets them.
protocol OSMSink: AnyObject {
    func node(_ id: Int, _ place: Coordinate, tags: [String: String])
    func way(_ id: Int, nodes: [Int], tags: [String: String])
    /// Only its ways, and only the outlines of areas.
    func multipolygon(ways: [Int], tags: [String: String])
}

/// The tags that a city is built from. Readers keep no others.
let usedOSMKeys: Set = [
    "highway", "name", "bicycle", "service", "area", "tunnel", "layer", "level", "indoor", "building", "height",
    "min_height",
    "building:levels", "building:min_level", "location", "natural", "water", "waterway", "leisure", "landuse",
    "amenity", "shop",
    "tourism", "type",
]

/// A first look at a file: where its nodes lie, and where they lie thickest.
final class MapSurvey: OSMSink {
    private var cells: [SIMD2<Int32>: Int] = [:]
    private(set) var hasNodesAfterWays = false
    private var hasWays = false

    func node(_ id: Int, _ place: Coordinate, tags: [String: String]) {
        if cells.count < 1_000_000 {
            cells[SIMD2(Int32(rounding: place.latitude * 100), Int32(rounding: place.longitude * 100)), default: 0] += 1
        }
        hasNodesAfterWays = hasWays
    }

    func way(_ id: Int, nodes: [Int], tags: [String: String]) { hasWays = true }

    func multipolygon(ways: [Int], tags: [String: String]) {}

    /// The middle of the whole map if it fits in the square that is kept, and otherwise its busiest place.
    var centre: Coordinate? {
        func place(_ cell: SIMD2<Int32>) -> Coordinate { Coordinate(Double(cell.x) / 100, Double(cell.y) / 100) }
        guard
            let busiest = cells.max(by: { ($0.value, $0.key.x, $0.key.y) < ($1.value, $1.key.x, $1.key.y) }).map({
                place($0.key)
            })
        else { return nil }
        let (low, high) = cells.keys.map { busiest.offset(of: place($0)) }.bounds
        return max(high.x - low.x, high.y - low.y) <= MapData.side ? busiest.moved(by: (low + high) * 0.5) : busiest
    }
}

/// The elements within one square, in metres.
final class MapData: OSMSink {
    static let side = 8000.0
    static let mostElements = 4_000_000

    let origin: Coordinate
    private let metresPerDegreeEast: Double
    private(set) var nodes: [Int: Point] = [:]
    private(set) var taggedNodes: [(point: Point, tags: [String: String])] = []
    private(set) var ways: [(nodes: [Int], tags: [String: String])] = []
    private(set) var wayIndices: [Int: Int] = [:]
    private(set) var multipolygons: [(ways: [Int], tags: [String: String])] = []
    private(set) var wasCut = false
    private(set) var elements = 0
    /// Which of the two a pass over the file takes in.
    var takes = (nodes: true, ways: true)

    init(around origin: Coordinate) {
        self.origin = origin
        metresPerDegreeEast = cos(origin.latitude * .pi / 180) * Coordinate.metresPerDegree
    }

    func node(_ id: Int, _ place: Coordinate, tags: [String: String]) {
        let point = Point(
            remainder(place.longitude - origin.longitude, 360) * metresPerDegreeEast,
            (place.latitude - origin.latitude) * Coordinate.metresPerDegree)
        guard max(abs(point.x), abs(point.y)) <= Self.side / 2 + 600 else { return wasCut = true }
        guard takes.nodes, count(1) else { return }
        nodes[id] = point.stored
        if !tags.isEmpty { taggedNodes.append((point.stored, tags)) }
    }

    func way(_ id: Int, nodes ids: [Int], tags: [String: String]) {
        guard takes.ways, ids.count <= 5000, ids.contains(where: { nodes[$0] != nil }), count(1 + ids.count / 8) else {
            return
        }
        wayIndices[id] = ways.count
        ways.append((ids, tags))
    }

    func multipolygon(ways ids: [Int], tags: [String: String]) {
        if takes.ways, ids.count <= 500, ids.allSatisfy({ wayIndices[$0] != nil }),
            count(1 + ids.reduce(0) { $0 + ways[wayIndices[$1] ?? 0].nodes.count } / 8)
        {
            multipolygons.append((ids, tags))
        }
    }

    /// Nil if any node is missing, as at the edge of an extract.
    func points(_ ids: [Int]) -> [Point]? {
        let found = ids.compactMap { nodes[$0] }
        return found.count == ids.count ? found : nil
    }

    /// Joins the ways end to end into closed rings. Nil if one does not close.
    func rings(of wayIDs: [Int]) -> [[Point]]? {
        var pieces = wayIDs.compactMap { wayIndices[$0].map { ways[$0].nodes } }
        var rings: [[Point]] = []
        while var ring = pieces.popLast() {
            while ring.first != ring.last {
                guard let next = pieces.firstIndex(where: { $0.first == ring.last || $0.last == ring.last }) else {
                    return nil
                }
                let piece = pieces.remove(at: next)
                ring += (piece.first == ring.last ? piece : piece.reversed()).dropFirst()
            }
            guard ring.count >= 4, ring.count <= 20_000, let points = points(Array(ring.dropLast())) else { return nil }
            rings.append(points)
        }
        return rings.isEmpty ? nil : rings
    }

    private func count(_ more: Int) -> Bool {
        elements += more
        return elements <= Self.mostElements
    }
}
