import Routes
import ZlibCodec

/// A small map on the equator, which can be written in each of OpenStreetMap's formats.
///
/// Its positions are in steps of a ten-thousandth of a degree, which is 11.12 m either way.
struct SketchMap {
    struct Node {
        let id: Int
        let east: Int
        let north: Int
        var tags: [String: String] = [:]
    }

    struct Way {
        let id: Int
        let nodes: [Int]
        var tags: [String: String] = [:]
    }

    struct Relation {
        let ways: [Int]
        /// A member that is no way, and must be passed over.
        let labelNode: Int
        let tags: [String: String]
    }

    enum Encoding: CaseIterable {
        case xml
        case densePackedPBF
        case plainRawPBF
    }

    var nodes: [Node] = []
    var ways: [Way] = []
    var relations: [Relation] = []

    /// A square of streets 222.4 m on a side, with a spur as long that leads east from its south-east corner.
    static let block = SketchMap(
        nodes: [
            Node(id: 1, east: 0, north: 0),
            Node(id: 2, east: 20, north: 0),
            Node(id: 3, east: 20, north: 20),
            Node(id: 4, east: 0, north: 20),
            Node(id: 5, east: 40, north: 0),
        ],
        ways: [
            Way(id: 1, nodes: [1, 2, 3, 4, 1], tags: ["highway": "residential", "name": "Ring Road"]),
            Way(id: 2, nodes: [2, 5], tags: ["highway": "residential", "name": "Spur"]),
        ]
    )

    /// Returns the nodes of its ring, with the first again at the end.
    mutating func addCorners(east: ClosedRange<Int>, north: ClosedRange<Int>) -> [Int] {
        let first = 100 + nodes.count
        nodes += [
            Node(id: first, east: east.lowerBound, north: north.lowerBound),
            Node(id: first + 1, east: east.upperBound, north: north.lowerBound),
            Node(id: first + 2, east: east.upperBound, north: north.upperBound),
            Node(id: first + 3, east: east.lowerBound, north: north.upperBound),
        ]
        return [first, first + 1, first + 2, first + 3, first]
    }

    mutating func addRectangle(east: ClosedRange<Int>, north: ClosedRange<Int>, tags: [String: String]) {
        let ring = addCorners(east: east, north: north)
        ways.append(Way(id: 100 + ways.count, nodes: ring, tags: tags))
    }

    func nodes(of way: Way) -> [Node] {
        way.nodes.compactMap { id in nodes.first { $0.id == id } }
    }

    func bytes(_ encoding: Encoding) -> [UInt8] {
        switch encoding {
        case .xml: Array("<osm>\(nodesXML)\(waysXML)\(relationsXML)</osm>".utf8)
        case .densePackedPBF: SketchPBF(map: self, isDense: true, isPacked: true).bytes
        case .plainRawPBF: SketchPBF(map: self, isDense: false, isPacked: false).bytes
        }
    }

    func city(_ encoding: Encoding = .xml) throws -> City {
        try Self.city(from: bytes(encoding), isPBF: encoding != .xml)
    }

    static func city(from bytes: [UInt8], isPBF: Bool, chunkBytes: Int = 50_000) throws -> City {
        try file(of: bytes, isPBF: isPBF, chunkBytes: chunkBytes).city(named: "Map").city
    }

    static func file(of bytes: [UInt8], isPBF: Bool, chunkBytes: Int = 50_000) -> MapFile {
        MapFile(isPBF ? .pbf(Deflate.expand) : .xml) {
            var rest = bytes[...]
            return {
                let chunk = rest.prefix(chunkBytes)
                rest = rest.dropFirst(chunkBytes)
                return Array(chunk)
            }
        }
    }

    var nodesXML: String {
        var xml = ""
        for node in nodes {
            let position = "lat='\(Double(node.north) / 1e4)' lon='\(Double(node.east) / 1e4)'"
            xml += "<node id='\(node.id)' \(position)>\(Self.xml(of: node.tags))</node>"
        }
        return xml
    }

    var waysXML: String {
        var xml = ""
        for way in ways {
            let references = way.nodes.map { "<nd ref='\($0)'/>" }.joined()
            xml += "<way id='\(way.id)'>\(references)\(Self.xml(of: way.tags))</way>"
        }
        return xml
    }

    private var relationsXML: String {
        var xml = ""
        for (id, relation) in relations.enumerated() {
            let label = "<member type='node' ref='\(relation.labelNode)'/>"
            let members = relation.ways.map { "<member type='way' ref='\($0)'/>" }.joined()
            xml += "<relation id='\(id)'>\(label)\(members)\(Self.xml(of: relation.tags))</relation>"
        }
        return xml
    }

    private static func xml(of tags: [String: String]) -> String {
        tags.map { "<tag k=\"\($0.key)\" v=\"\($0.value)\"/>" }.sorted().joined()
    }
}
