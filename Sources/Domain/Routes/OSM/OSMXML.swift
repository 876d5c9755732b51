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

    private let sink: any OSMSink
    private var element: Element?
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
        guard path.count == Self.detailDepth else { return }
        switch path.last {
        case "tag":
            addTag(attributes)
        case "nd":
            addReference(attributes)
        case "member" where attributes["type"] == "way":
            addReference(attributes)
        default:
            break
        }
    }

    func end(_ path: [String], text: String) {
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
        let latitude = attributes["lat"].flatMap { Double($0) }
        let longitude = attributes["lon"].flatMap { Double($0) }
        return Element(id: id, place: Coordinate(latitude: latitude, longitude: longitude))
    }

    private func addTag(_ attributes: XMLStream.Attributes) {
        guard let key = attributes["k"], usedOSMKeys.contains(key) else { return }
        element?.tags[key] = attributes["v"]
    }

    /// One more than the limit is kept, so that the sink can tell that there were too many.
    private func addReference(_ attributes: XMLStream.Attributes) {
        guard let count = element?.references.count, count <= MapData.mostNodesPerWay else { return }
        guard let id = attributes["ref"].flatMap({ Int($0) }) else { return }
        element?.references.append(id)
    }
}
