/// The elements within one square, in metres from its middle.
final class MapData: OSMSink {
    struct TaggedNode {
        let point: Point
        let tags: OSMTags
    }

    struct Way {
        let id: Int
        let nodes: [Int]
        let tags: OSMTags
    }

    struct Multipolygon {
        let ways: [Int]
        let tags: OSMTags
    }

    /// What one reading of the file takes in.
    enum Pass {
        case everything
        case nodes
        case waysAndRelations
    }

    static let sideMetres = 8000.0
    static let mostNodesPerWay = 5000
    /// The survey knows the map's extent only to the nearest of its cells.
    private static let marginMetres = 600.0
    private static let mostWaysPerMultipolygon = 500
    private static let mostElements = 4_000_000
    /// A list of this many nodes counts as one more element.
    private static let nodesPerElement = 8

    let origin: Coordinate
    var pass = Pass.everything
    private(set) var nodes: [Int: Point] = [:]
    private(set) var taggedNodes: [TaggedNode] = []
    private(set) var ways: [Way] = []
    private(set) var multipolygons: [Multipolygon] = []
    /// Whether any node lay outside the square.
    private(set) var wasCut = false

    private let metresPerDegreeEast: Double
    private var wayIndices: [Int: Int] = [:]
    private var elementCount = 0

    init(around origin: Coordinate) {
        self.origin = origin
        metresPerDegreeEast = origin.longitudeScale * Coordinate.metresPerDegree
    }

    /// Once it is, it keeps nothing more, so that memory has a bound.
    var isTooDense: Bool { elementCount > Self.mostElements }

    func node(_ id: Int, _ place: Coordinate, tags: OSMTags) {
        let east = origin.degreesEast(to: place) * metresPerDegreeEast
        let north = (place.latitude - origin.latitude) * Coordinate.metresPerDegree
        guard max(abs(east), abs(north)) <= Self.sideMetres / 2 + Self.marginMetres else {
            wasCut = true
            return
        }
        // A file with positions on its ways gives a node once for each way.
        let isKnown = pass == .nodes && tags.isEmpty && nodes[id] != nil
        guard pass != .waysAndRelations, !isKnown, makeRoom(forElementListing: 0) else { return }
        let point = Point(east, north).roundedToDecimetres
        nodes[id] = point
        if !tags.isEmpty {
            taggedNodes.append(TaggedNode(point: point, tags: tags))
        }
    }

    func way(_ id: Int, nodes nodeIDs: [Int], tags: OSMTags) {
        guard pass != .nodes, nodeIDs.count <= Self.mostNodesPerWay else { return }
        let reachesTheSquare = nodeIDs.contains { nodes[$0] != nil }
        guard reachesTheSquare, makeRoom(forElementListing: nodeIDs.count) else { return }
        wayIndices[id] = ways.count
        ways.append(Way(id: id, nodes: nodeIDs, tags: tags))
    }

    func multipolygon(ways wayIDs: [Int], tags: OSMTags) {
        guard pass != .nodes, wayIDs.count <= Self.mostWaysPerMultipolygon else { return }
        let members = wayIDs.compactMap(way(withID:))
        guard members.count == wayIDs.count else { return }
        let nodeCount = members.reduce(0) { $0 + $1.nodes.count }
        guard makeRoom(forElementListing: nodeCount) else { return }
        multipolygons.append(Multipolygon(ways: wayIDs, tags: tags))
    }

    func way(withID id: Int) -> Way? {
        guard let index = wayIndices[id] else { return nil }
        return ways[index]
    }

    /// Nil if any node is missing, as at the edge of an extract.
    func points(_ nodeIDs: some Collection<Int>) -> [Point]? {
        let found = nodeIDs.compactMap { nodes[$0] }
        return found.count == nodeIDs.count ? found : nil
    }

    /// False if there is none left.
    private func makeRoom(forElementListing nodeCount: Int) -> Bool {
        elementCount += 1 + nodeCount / Self.nodesPerElement
        return !isTooDense
    }
}
