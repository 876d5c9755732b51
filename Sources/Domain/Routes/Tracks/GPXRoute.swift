import Quantities
import TextFormats

extension Route {
    /// The largest GPX file that should be offered.
    public static let mostFileBytes = 100_000_000
    private static let longestName = 200

    /// The track, or with none the planned route. Waypoints are no route.
    public static func read(
        gpx bytes: [UInt8],
        fallbackName: String
    ) throws(Problem) -> (route: Route, warnings: [String]) {
        let reader = GPXReader()
        let stream = XMLStream(reader, reading: bytes)
        try stream.check()
        guard stream.isWhole else {
            throw Problem("It is cut off, or not a GPX file. Download or save it again.")
        }
        let segments = reader.segments
        let route = try Route(name: tidied(name: reader.name ?? fallbackName), segments: segments)

        var warnings: [String] = []
        if segments.joined().allSatisfy({ $0.elevation == nil }) {
            warnings.append("It has no heights, so it is ridden flat.")
        }
        if reader.badPointCount > 0 {
            warnings.append("\(reader.badPointCount) of its points have no sound position and were left out.")
        }
        if let line = stream.faultLine {
            warnings.append("It is damaged at line \(line). What could be read was read.")
        }
        return (route, warnings)
    }

    private static func tidied(name: String) -> String {
        let ending = ".gpx"
        var name = name.singleLine
        if name.hasSuffix(ending), name != ending {
            name.removeLast(ending.count)
        }
        return String(name.prefix(longestName))
    }
}

private final class GPXReader: XMLVisitor {
    /// The best first. The file's own name is often only that of the program that wrote it.
    private static let namedElements = ["trk", "rte", "metadata"]
    private static let believableElevations = -500.0...9000.0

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
            openPoint?.elevation = Self.elevation(text)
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
        let latitude = Self.number(attributes["lat"])
        let longitude = Self.number(attributes["lon"])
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

    private static func elevation(_ text: String) -> Double? {
        guard let metres = number(text), believableElevations.contains(metres) else { return nil }
        return metres
    }

    private static func number(_ text: String?) -> Double? {
        guard let text else { return nil }
        return Double(text) ?? Double(typed: text)
    }
}
