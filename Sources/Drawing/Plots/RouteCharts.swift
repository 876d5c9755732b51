import Quantities
import Routes
import TextFormats

extension Chart {
    public static let gradeBands: [(style: String, name: String, from: Double)] = [
        ("grade-0", "Downhill or flat", -.infinity), ("grade-1", "2–5%", 0.02), ("grade-2", "5–8%", 0.05),
        ("grade-3", "8–11%", 0.08), ("grade-4", "Over 11%", 0.11),
    ]

    /// Height over distance, coloured by grade. `rider` and `ghost` are metres along the route.
    public static func profile(_ route: Route, units: UnitSystem, rider: Double? = nil, ghost: Double? = nil) -> Chart {
        let stretches = buckets(0..<route.points.count - 1, atMost: 140).map { rows in
            let ends = [rows.lowerBound, rows.upperBound].map {
                (units.distance(metres: Double($0) * route.spacing), units.height(metres: route.elevations[$0]))
            }
            return (
                ends: ends,
                grade: (route.elevations[rows.upperBound] - route.elevations[rows.lowerBound])
                    / (Double(rows.count) * route.spacing)
            )
        }
        let (low, high) = (
            units.height(metres: route.elevations.min() ?? 0), units.height(metres: route.elevations.max() ?? 0)
        )
        let span = max(high - low, units.height(metres: 80))
        let height = Axis.numbers(low - span * 0.08...low + span * 1.08, unit: units.heightUnit)
        var chart = Chart(
            "The route's profile",
            x: .numbers(0...units.distance(metres: route.metres), unit: units.distanceUnit, ticks: 6), y: height)
        for band in gradeBands {
            let own = stretches.filter { stretch in gradeBands.last { stretch.grade >= $0.from }?.style == band.style }
            chart.fill(
                own.map {
                    [($0.ends[0].0, height.range.lowerBound)] + $0.ends + [($0.ends[1].0, height.range.lowerBound)]
                }, style: band.style)
        }
        for case (let metres?, let style) in [(ghost, "ghost"), (rider, "rider")] {
            chart.dot(
                x: units.distance(metres: metres), y: units.height(metres: route.elevation(at: metres)), style: style)
        }
        // As data, so that the thumbnail has it too.
        if let x = rider.map(units.distance) {
            chart.line([(x, height.range.lowerBound), (x, height.range.upperBound)], style: "thick")
        }
        chart.readout = stretches.map { ends, grade in
            (
                ends[0].0,
                "\(Figure.decimal(ends[0].0, places: 1)) \(units.distanceUnit) · \(Figure.whole(ends[0].1)) \(units.heightUnit) · \(Figure.decimal(grade * 100, places: 1))%"
            )
        }
        return chart
    }
}

/// A map with north up and a scale bar.
public enum FlatMap {
    public static func of(_ points: [Point], units: UnitSystem) -> Markup? {
        guard let first = points.first, let last = points.last else { return nil }
        let line = Chart.buckets(points.indices, atMost: 1500).map { points[$0.lowerBound] } + [last]
        return markup(
            "Map of the route", layers: [("way", [line])],
            pins: [("Start", first), ("Finish", last)], units: units)
    }

    public static func of(_ streets: StreetMap, lit: Set<Int>, units: UnitSystem) -> Markup {
        let lines = streets.streets.map {
            streets.streets.count > 5000 ? [$0.points[0], $0.points[$0.points.count - 1]] : $0.points
        }
        let layers = [("streets", lines), ("way", lit.sorted().compactMap { lines[safe: $0] })]
        return markup("Map of the streets, with the ridden ones lit", layers: layers, pins: [], units: units)
    }

    private static func markup(
        _ title: String, layers: [(style: String, lines: [[Point]])], pins: [(name: String, point: Point)],
        units: UnitSystem
    ) -> Markup {
        let (low, high) = layers[0].lines.flatMap(\.self).bounds
        let scale = min(900 / max(1, high.x - low.x), 560 / max(1, high.y - low.y))
        func place(_ point: Point) -> (x: Int, y: Int) {
            (
                Int(rounding: 500 + (point.x - (low.x + high.x) / 2) * scale),
                Int(rounding: 320 - (point.y - (low.y + high.y) / 2) * scale)
            )
        }
        let paths = layers.map { style, lines -> Markup in
            "<path class=\"\(style)\" d=\"\(lines.map { "M" + $0.map(place).map { "\($0) \($1)" }.joined(separator: " ") }.joined())\"/>"
        }
        // One name above its pin and one below, so that they stay apart where a loop closes.
        let isFirstHigher = pins.first?.point.y ?? 0 >= pins.last?.point.y ?? 0
        let marks = pins.enumerated().map { index, pin -> Markup in
            let (x, y) = place(pin.point)
            return
                "<circle cx=\"\(x)\" cy=\"\(y)\" r=\"9\"/><text x=\"\(x)\" y=\"\((index == 0) == isFirstHigher ? y - 18 : y + 36)\" text-anchor=\"middle\">\(pin.name)</text>"
        }
        let bar = Axis.numbers(0...units.distance(metres: 700 / scale), unit: "").ticks[safe: 1] ?? (1, "1")
        let width = Int(rounding: bar.value / units.distance(metres: 1) * scale)
        return """
            <svg class="map" viewBox="0 0 1000 695" role="img" aria-label="\(title)">\(paths)\(marks)<path class="scale" d="M20 675v10h\(width)v-10"/>
            <text x="\(width + 32)" y="687">\(bar.label) \(units.distanceUnit)</text></svg>
            """
    }
}
