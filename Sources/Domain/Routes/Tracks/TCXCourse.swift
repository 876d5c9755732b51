import Quantities
import TextFormats

extension Route {
    /// The first course in a TCX file. Nil if it holds none.
    public static func read(
        tcx bytes: [UInt8],
        fallbackName: String
    ) throws(Problem) -> (route: Route, warnings: [String])? {
        let reader = TCXCourseReader()
        let stream = XMLStream(reader, reading: bytes)
        guard reader.courseCount > 0 else { return nil }
        var file = reader.file
        try file.noteOutcome(of: stream, format: "TCX")
        if reader.courseCount > 1 {
            file.warnings.append("It holds \(reader.courseCount) courses. Only the first was read.")
        }
        return try file.route(fallbackName: fallbackName)
    }
}

private final class TCXCourseReader: XMLVisitor {
    private struct OpenPoint {
        var latitude: Double?
        var longitude: Double?
        var elevation: Double?
    }

    private static let coursePath = ["TrainingCenterDatabase", "Courses", "Course"]

    private(set) var file = TrackFile()
    private(set) var courseCount = 0
    /// Nil outside a track point: laps and turn prompts have positions too.
    private var openPoint: OpenPoint?
    private var openTrack: [Route.TrackPoint] = []

    func start(_ path: [String], attributes: XMLStream.Attributes) {
        if path == Self.coursePath {
            courseCount += 1
        }
        if path.last == "Trackpoint" {
            openPoint = OpenPoint()
        }
    }

    func end(_ path: [String], text: String) {
        guard courseCount == 1, path.starts(with: Self.coursePath) else { return }
        switch path.last {
        case "Name" where path.count == Self.coursePath.count + 1 && !text.isEmpty:
            file.name = text
        case "LatitudeDegrees":
            openPoint?.latitude = TrackFile.number(text)
        case "LongitudeDegrees":
            openPoint?.longitude = TrackFile.number(text)
        case "AltitudeMeters":
            openPoint?.elevation = TrackFile.elevation(metres: TrackFile.number(text))
        case "Trackpoint":
            endPoint()
        case "Track":
            file.segments.append(openTrack)
            openTrack = []
        default:
            break
        }
    }

    private func endPoint() {
        guard let point = openPoint.take() else { return }
        guard let place = Coordinate(latitude: point.latitude, longitude: point.longitude) else {
            file.badPointCount += 1
            return
        }
        openTrack.append(Route.TrackPoint(place: place, elevation: point.elevation))
    }
}
