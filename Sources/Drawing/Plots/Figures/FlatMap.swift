import Quantities
import Routes
import TextFormats

/// A map with north up and a scale bar.
public struct FlatMap {
    private struct Pixel {
        let x: Int
        let y: Int
    }

    /// The CSS class of a line that stands out: a route, or a street that has been ridden.
    private static let highlightStyle = "way"

    private static let mostRoutePoints = 1500
    /// With more, each street is drawn straight from end to end.
    private static let mostCurvedStreets = 5000

    // The picture is 1000 by 695. The map is fitted into this part of it, which leaves room for names and the scale.
    private static let width = 900.0
    private static let height = 560.0
    private static let centreX = 500.0
    private static let centreY = 320.0

    /// The place at the centre of the picture.
    private let centre: Point
    private let pixelsPerMetre: Double

    /// A route or a ride's track, with its start and finish. Nil if it has no points.
    public static func route(through points: [Point], units: UnitSystem) -> Markup? {
        guard let start = points.first, let finish = points.last else { return nil }
        let line = Buckets.split(points.indices, atMost: mostRoutePoints).map { points[$0.lowerBound] } + [finish]
        let map = FlatMap(showing: line)
        // One name above its pin and one below, so that they stay apart where a loop closes.
        let isStartHigher = start.y >= finish.y
        let content = [
            map.path(of: [line], style: highlightStyle),
            map.pin("Start", at: start, isNameAbove: isStartHigher),
            map.pin("Finish", at: finish, isNameAbove: !isStartHigher),
        ]
        return map.picture("Map of the route", content: content, units: units)
    }

    /// A city, with the streets that have been ridden highlighted. `riddenStreets` holds their indices.
    public static func city(_ streets: StreetMap, riddenStreets: Set<Int>, units: UnitSystem) -> Markup {
        let isSimplified = streets.streets.count > mostCurvedStreets
        let lines = streets.streets.map { isSimplified ? ends(of: $0.points) : $0.points }
        let riddenLines = riddenStreets.sorted().compactMap { lines[safe: $0] }
        let map = FlatMap(showing: lines.flatMap { $0 })
        let content = [
            map.path(of: lines, style: "streets"),
            map.path(of: riddenLines, style: highlightStyle),
        ]
        return map.picture("Map of the streets, with the ridden ones lit", content: content, units: units)
    }

    private static func ends(of line: [Point]) -> [Point] {
        guard let first = line.first, let last = line.last else { return [] }
        return [first, last]
    }

    private init(showing points: [Point]) {
        let bounds = BoundingBox(around: points)
        let metresAcross = max(1, bounds.size.x)
        let metresDown = max(1, bounds.size.y)
        centre = bounds.centre
        pixelsPerMetre = min(Self.width / metresAcross, Self.height / metresDown)
    }

    private func pixel(of point: Point) -> Pixel {
        let x = Self.centreX + (point.x - centre.x) * pixelsPerMetre
        let y = Self.centreY - (point.y - centre.y) * pixelsPerMetre
        return Pixel(x: Int(rounding: x), y: Int(rounding: y))
    }

    private func picture(_ title: String, content: [Markup], units: UnitSystem) -> Markup {
        """
        <svg class="map" viewBox="0 0 1000 695" role="img" aria-label="\(title)">\
        \(content)\
        \(scaleBar(units: units))\
        </svg>
        """
    }

    private func path(of lines: [[Point]], style: String) -> Markup {
        var outline = ""
        for line in lines {
            let places = line.map(pixel).map { "\($0.x) \($0.y)" }
            outline += "M" + places.joined(separator: " ")
        }
        return #"<path class="\#(style)" d="\#(outline)"/>"#
    }

    private func pin(_ name: String, at point: Point, isNameAbove: Bool) -> Markup {
        let place = pixel(of: point)
        let baseline = isNameAbove ? place.y - 18 : place.y + 36
        return """
            <circle cx="\(place.x)" cy="\(place.y)" r="9"/>\
            <text x="\(place.x)" y="\(baseline)" text-anchor="middle">\(name)</text>
            """
    }

    /// As long as the first round distance on an axis across most of the picture.
    private func scaleBar(units: UnitSystem) -> Markup {
        let axis = Axis.numbers(0...units.distance(metres: 700 / pixelsPerMetre), unit: "")
        let distance = axis.ticks[safe: 1] ?? Axis.Tick(1, "1")
        let metres = distance.value / units.distance(metres: 1)
        let length = Int(rounding: metres * pixelsPerMetre)
        return """
            <path class="scale" d="M20 675v10h\(length)v-10"/>
            <text x="\(length + 32)" y="687">\(distance.label) \(units.distanceUnit)</text>
            """
    }
}
