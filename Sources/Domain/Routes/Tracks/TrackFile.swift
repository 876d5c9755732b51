import Quantities
import TextFormats

/// What a reader has found in a file of any format, on its way to becoming a route.
struct TrackFile {
    private static let longestName = 200
    private static let believableElevations = -500.0...9000.0

    var name: String?
    var segments: [[Route.TrackPoint]] = []
    /// Those with no position, or an impossible one.
    var badPointCount = 0
    var warnings: [String] = []

    /// Nil for one that no road has.
    static func elevation(metres: Double?) -> Double? {
        guard let metres, believableElevations.contains(metres) else { return nil }
        return metres
    }

    static func number(_ text: String?) -> Double? {
        guard let text else { return nil }
        return Double(text) ?? Double(typed: text)
    }

    /// Refuses XML that did not come to its end.
    mutating func noteOutcome(of stream: XMLStream, format: String) throws(Problem) {
        try stream.check()
        guard stream.isWhole else {
            throw Problem("It is cut off, or not a \(format) file. Download or save it again.")
        }
        if let line = stream.faultLine {
            warnings.append("It is damaged at line \(line). What could be read was read.")
        }
    }

    func route(fallbackName: String) throws(Problem) -> (route: Route, warnings: [String]) {
        let sound = segments.map(StrayPoints.removed)
        let route = try Route(name: Self.tidied(name: name ?? fallbackName), segmentsWithoutStrays: sound)

        var notes: [String] = []
        if sound.joined().allSatisfy({ ($0.elevation ?? 0) == 0 }) {
            notes.append(Route.flatWarning)
        }
        let strayCount = segments.joined().count - sound.joined().count
        let leftOutCount = badPointCount + strayCount
        if leftOutCount > 0 {
            notes.append("\(leftOutCount) of its points have no sound position and were left out.")
        }
        return (route, notes + warnings)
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
