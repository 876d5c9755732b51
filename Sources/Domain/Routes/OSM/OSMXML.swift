import Quantities
import TextFormats

/// Reads OpenStreetMap's XML.
final class OSMXML: XMLVisitor {
    /// A node, way or relation whose end has not been reached.
    private struct Element {
        let id: Int
        let place: Coordinate?
        /// A way's nodes, or a relation's ways.
        var references: [Int] = []
        var tags: OSMTags = [:]
    }

    /// Elements lie directly in the root, and their tags and members directly in them.
    private static let elementDepth = 2
    private static let detailDepth = 3
    private static let memberDetailDepth = 4
    /// OpenStreetMap keeps positions to seven decimal places.
    private static let unitsPerDegree = 1e7

    private let sink: any OSMSink
    private var element: Element?
    /// Overpass writes out the ways of a relation inside its members.
    private var memberID: Int?
    private var memberNodes: [Int] = []
    /// Overpass reports a query that it gave up on in a remark, beside what it had found so far.
    private var remark = ""

    private init(_ sink: any OSMSink) {
        self.sink = sink
    }

    static func read(_ nextChunk: MapFile.NextChunk, into sink: any OSMSink) throws {
        let reader = OSMXML(sink)
        let stream = XMLStream(reader)
        var chunk = try nextChunk()
        while !chunk.isEmpty {
            stream.feed(chunk)
            chunk = try nextChunk()
        }
        stream.finish()
        try stream.check()
        if let line = stream.faultLine {
            throw Problem("It is cut off or damaged at line \(line). Download it again.")
        }
        guard stream.isWhole else {
            throw Problem("It is cut off or damaged. Download it again.")
        }
        if reader.remark.contains("error") {
            throw Problem("The map server gave up before the end. Try again later.")
        }
    }

    func start(_ path: [String], attributes: XMLStream.Attributes) {
        if path.count == Self.elementDepth {
            element = Self.element(with: attributes)
        }
        if path.count == Self.memberDetailDepth, path.last == "nd" {
            addMemberNode(nodeID(in: attributes))
        }
        guard path.count == Self.detailDepth else { return }
        switch path.last {
        case "tag":
            addTag(attributes)
        case "nd":
            addReference(nodeID(in: attributes))
        case "member" where attributes["type"] == "way":
            memberID = Self.reference(in: attributes)
            addReference(memberID)
        default:
            break
        }
    }

    func end(_ path: [String], text: String) {
        if path.count == Self.detailDepth {
            endMember()
        }
        guard path.count == Self.elementDepth else { return }
        if path.last == "remark" {
            remark = text
        }
        guard let element = element.take() else { return }
        switch path.last {
        case "node":
            guard let place = element.place else { return }
            sink.node(element.id, place, tags: element.tags)
        case "way":
            sink.way(element.id, nodes: element.references, tags: element.tags)
        case "relation" where element.tags.isMultipolygon:
            sink.multipolygon(ways: element.references, tags: element.tags)
        default:
            break
        }
    }

    private static func element(with attributes: XMLStream.Attributes) -> Element? {
        // An editor's file also lists what has been deleted.
        guard attributes["action"] != "delete" else { return nil }
        guard let id = attributes["id"].flatMap({ Int($0) }) else { return nil }
        return Element(id: id, place: place(in: attributes))
    }

    private static func place(in attributes: XMLStream.Attributes) -> Coordinate? {
        let latitude = attributes["lat"].flatMap { Double($0) }
        let longitude = attributes["lon"].flatMap { Double($0) }
        return Coordinate(latitude: latitude, longitude: longitude)
    }

    private static func reference(in attributes: XMLStream.Attributes) -> Int? {
        attributes["ref"].flatMap { Int($0) }
    }

    /// Overpass's "out geom" and osmium's "add-locations-to-ways" put a node's position where a way lists it.
    private func nodeID(in attributes: XMLStream.Attributes) -> Int? {
        let reference = Self.reference(in: attributes)
        guard element != nil, let place = Self.place(in: attributes) else { return reference }
        let id = reference ?? Self.id(ofUnnumberedNodeAt: place)
        sink.node(id, place, tags: [:])
        return id
    }

    /// The same for the same position, so that ways still meet, and far below any real id.
    private static func id(ofUnnumberedNodeAt place: Coordinate) -> Int {
        let row = Int(rounding: (place.latitude + 90) * unitsPerDegree)
        let column = Int(rounding: (place.longitude + 180) * unitsPerDegree)
        return Int.min + (row << 32) + column
    }

    private func endMember() {
        if let id = memberID.take(), !memberNodes.isEmpty {
            sink.way(id, nodes: memberNodes, tags: [:])
        }
        memberNodes = []
    }

    private func addTag(_ attributes: XMLStream.Attributes) {
        guard let key = attributes["k"], usedOSMKeys.contains(key) else { return }
        element?.tags[key] = attributes["v"]
    }

    private func addReference(_ id: Int?) {
        guard let id, let count = element?.references.count, Self.hasRoom(afterReferences: count) else { return }
        element?.references.append(id)
    }

    private func addMemberNode(_ id: Int?) {
        guard let id, Self.hasRoom(afterReferences: memberNodes.count) else { return }
        memberNodes.append(id)
    }

    /// One more than the limit is kept, so that the sink can tell that there were too many.
    private static func hasRoom(afterReferences count: Int) -> Bool {
        count <= MapData.mostNodesPerWay
    }
}
