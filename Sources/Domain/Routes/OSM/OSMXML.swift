import Quantities
import TextFormats

final class OSMXML: XMLVisitor {
    private let sink: any OSMSink
    private var element: (id: Int, place: Coordinate?)?
    private var references: [Int] = []
    private var tags: [String: String] = [:]
    /// Overpass reports a query that it gave up on in a remark, beside what it had found so far.
    private var remark: String?

    private init(_ sink: any OSMSink) { self.sink = sink }

    static func read(_ next: () throws -> [UInt8], into sink: any OSMSink) throws {
        let reader = OSMXML(sink)
        let stream = XMLStream(reader)
        while case let chunk = try next(), !chunk.isEmpty { stream.feed(chunk) }
        stream.finish()
        guard stream.isWhole, stream.faultLine == nil else {
            throw Problem(
                "It is cut off or damaged\(stream.faultLine.map { " at line \($0)" } ?? ""). Download it again.")
        }
        if reader.remark?.contains("error") == true {
            throw Problem("The map server gave up before the end. Try again later.")
        }
    }

    func start(_ path: [String], attributes: XMLStream.Attributes) {
        switch (path.count, path.last) {
        case (2, _):
            let place = Coordinate(
                latitude: attributes["lat"].flatMap { Double($0) }, longitude: attributes["lon"].flatMap { Double($0) })
            // An editor's file also lists what has been deleted.
            element = attributes["action"] == "delete" ? nil : attributes["id"].flatMap { Int($0) }.map { ($0, place) }
            (references, tags) = ([], [:])
        case (3, "tag"): if let key = attributes["k"], usedOSMKeys.contains(key) { tags[key] = attributes["v"] }
        case (3, "nd"), (3, "member"):
            guard path.last == "nd" || attributes["type"] == "way", references.count <= 5000,
                let id = attributes["ref"].flatMap({ Int($0) })
            else { return }
            references.append(id)
        default: break
        }
    }

    func end(_ path: [String], text: String) {
        guard path.count == 2 else { return }
        if path[1] == "remark" { remark = text }
        guard let (id, place) = element.take() else { return }
        if path[1] == "node", let place { sink.node(id, place, tags: tags) }
        if path[1] == "way" { sink.way(id, nodes: references, tags: tags) }
        if path[1] == "relation", tags["type"] == "multipolygon" { sink.multipolygon(ways: references, tags: tags) }
    }
}
