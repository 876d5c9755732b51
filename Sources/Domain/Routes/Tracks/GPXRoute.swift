import Quantities
import TextFormats

extension Route {
    public static let mostFileBytes = 100_000_000

    /// The track, or with none the planned route. Waypoints are no route.
    public static func read(gpx bytes: [UInt8], fallbackName: String) throws(Problem) -> (
        route: Route, warnings: [String]
    ) {
        let reader = GPXReader()
        let stream = XMLStream(reader, reading: bytes)
        guard stream.isWhole else { throw Problem("It is cut off, or not a GPX file. Download or save it again.") }
        let segments = reader.tracks.contains { $0.count > 1 } ? reader.tracks : reader.routes
        // The file's own name is often only that of the program that wrote it.
        let name = (reader.names["trk"] ?? reader.names["rte"] ?? reader.names["metadata"] ?? fallbackName).singleLine
        let route = try Route(
            name: String(name.dropLast(name.hasSuffix(".gpx") && name.count > 4 ? 4 : 0).prefix(200)),
            segments: segments)
        let warnings = [
            segments.joined().allSatisfy { $0.elevation == nil } ? "It has no heights, so it is ridden flat." : nil,
            reader.badPoints > 0 ? "\(reader.badPoints) of its points have no sound position and were left out." : nil,
            stream.faultLine.map { "It is damaged at line \($0). What could be read was read." },
        ]
        return (route, warnings.compactMap(\.self))
    }
}

private final class GPXReader: XMLVisitor {
    private(set) var tracks: [[Route.TrackPoint]] = [[]]
    private(set) var routes: [[Route.TrackPoint]] = [[]]
    /// The first under each kind of element.
    private(set) var names: [String: String] = [:]
    private(set) var badPoints = 0
    private var point: Route.TrackPoint?

    func start(_ path: [String], attributes: XMLStream.Attributes) {
        switch path.last {
        case "trkseg": tracks.append([])
        case "rte": routes.append([])
        case "trkpt", "rtept":
            point = Coordinate(latitude: Self.number(attributes["lat"]), longitude: Self.number(attributes["lon"])).map
            { ($0, nil) }
            if point == nil { badPoints += 1 }
        default: break
        }
    }

    func end(_ path: [String], text: String) {
        switch path.last {
        case "ele": point?.elevation = Self.number(text).flatMap { -500...9000 ~= $0 ? $0 : nil }
        case "trkpt": if let point = point.take() { tracks[tracks.count - 1].append(point) }
        case "rtept": if let point = point.take() { routes[routes.count - 1].append(point) }
        case "name":
            if path.count == 3, ["trk", "rte", "metadata"].contains(path[1]), !text.isEmpty {
                names[path[1]] = names[path[1]] ?? text
            }
        default: break
        }
    }

    private static func number(_ text: String?) -> Double? { text.flatMap { Double($0) ?? Double(typed: $0) } }
}
