import Quantities
import TextFormats

extension Route {
    /// The largest file that should be offered.
    public static let mostFileBytes = 100_000_000

    /// The track, or with none the planned route. Waypoints are no route.
    public static func read(
        gpx bytes: [UInt8],
        fallbackName: String
    ) throws(Problem) -> (route: Route, warnings: [String]) {
        let reader = GPXReader()
        let stream = XMLStream(reader, reading: bytes)
        var file = TrackFile(name: reader.name, segments: reader.segments, badPointCount: reader.badPointCount)
        try file.noteOutcome(of: stream, format: "GPX")
        return try file.route(fallbackName: fallbackName)
    }
}

private final class GPXReader: XMLVisitor {
    /// The best first. The file's own name is often only that of the program that wrote it.
    private static let namedElements = ["trk", "rte", "metadata"]

    private(set) var badPointCount = 0
    private var trackSegments: [[Route.TrackPoint]] = [[]]
    private var plannedRoutes: [[Route.TrackPoint]] = [[]]
    /// The first under each kind of element.
    private var names: [String: String] = [:]
    private var openPoint: Route.TrackPoint?

    var segments: [[Route.TrackPoint]] {
        let hasTrack = trackSegments.contains { $0.count > 1 }
        return hasTrack ? trackSegments : plannedRoutes
    }

    var name: String? {
        Self.namedElements.compactMap { names[$0] }.first
    }

    func start(_ path: [String], attributes: XMLStream.Attributes) {
        switch path.last {
        case "trkseg":
            trackSegments.append([])
        case "rte":
            plannedRoutes.append([])
        case "trkpt", "rtept":
            startPoint(attributes)
        default:
            break
        }
    }

    func end(_ path: [String], text: String) {
        switch path.last {
        case "ele":
            openPoint?.elevation = TrackFile.elevation(metres: TrackFile.number(text))
        case "trkpt":
            guard let point = openPoint.take() else { return }
            trackSegments[trackSegments.count - 1].append(point)
        case "rtept":
            guard let point = openPoint.take() else { return }
            plannedRoutes[plannedRoutes.count - 1].append(point)
        case "name" where path.count == 3:
            keep(name: text, of: path[1])
        default:
            break
        }
    }

    private func startPoint(_ attributes: XMLStream.Attributes) {
        let latitude = TrackFile.number(attributes["lat"])
        let longitude = TrackFile.number(attributes["lon"])
        if let place = Coordinate(latitude: latitude, longitude: longitude) {
            openPoint = Route.TrackPoint(place: place, elevation: nil)
        } else {
            openPoint = nil
            badPointCount += 1
        }
    }

    private func keep(name: String, of element: String) {
        guard Self.namedElements.contains(element), names[element] == nil, !name.isEmpty else { return }
        names[element] = name
    }
}
