import Quantities
import Routes

/// The grades that share one colour in a route's profile.
public struct GradeBand: Sendable {
    /// From the gentlest to the steepest.
    public static let all = [
        GradeBand(style: "grade-0", name: "Downhill or flat", lowestGrade: -.infinity),
        GradeBand(style: "grade-1", name: "2–5%", lowestGrade: 0.02),
        GradeBand(style: "grade-2", name: "5–8%", lowestGrade: 0.05),
        GradeBand(style: "grade-3", name: "8–11%", lowestGrade: 0.08),
        GradeBand(style: "grade-4", name: "Over 11%", lowestGrade: 0.11),
    ]

    /// The CSS class of its colour.
    public let style: String
    public let name: String
    let lowestGrade: Double

    static func containing(_ grade: Double) -> GradeBand? {
        all.last { grade >= $0.lowestGrade }
    }
}

/// A route's or a ride's height over its distance, coloured by grade.
public enum ProfileChart {
    /// In metres, with the distance at which it is passed.
    public typealias Height = (metres: Double, height: Double)

    /// A piece of a route that is drawn straight. Its corners are in the rider's units.
    private struct Slope {
        let start: Corner
        let end: Corner
        let grade: Double

        func polygon(downTo floor: Double) -> [Corner] {
            [Corner(x: start.x, y: floor), start, end, Corner(x: end.x, y: floor)]
        }
    }

    private static let mostSlopes = 140
    private static let leastSlopeMetres = 30.0
    /// The height axis spans at least this, so that a flat road looks flat.
    private static let leastHeightMetres = 80.0

    /// `rider` and `ghost` are metres along the route.
    public static func make(_ route: Route, units: UnitSystem, rider: Double? = nil, ghost: Double? = nil) -> Chart {
        let ends = Buckets.split(0..<(route.points.count - 1), atMost: mostSlopes).map(\.upperBound)
        let heights = ([0] + ends).map { (metres: Double($0) * route.spacing, height: route.elevations[$0]) }
        var chart = chart("The route's profile", through: heights, units: units)
        let floor = chart.y.range.lowerBound
        let ceiling = chart.y.range.upperBound

        func mark(atMetres metres: Double, style: String) {
            let height = units.height(metres: route.elevation(at: metres))
            chart.dot(x: units.distance(metres: metres), y: height, style: style)
        }

        if let ghost {
            mark(atMetres: ghost, style: "ghost")
        }
        if let rider {
            mark(atMetres: rider, style: "rider")
            // As data, so that the thumbnail has it too.
            let distance = units.distance(metres: rider)
            chart.line([LinePoint(x: distance, y: floor), LinePoint(x: distance, y: ceiling)], style: "thick")
        }
        return chart
    }

    /// Of a ride. Nil if it went nowhere, or has no heights.
    public static func make(_ heights: [Height], units: UnitSystem) -> Chart? {
        guard let first = heights.first, let last = heights.last, last.metres > first.metres else { return nil }
        // Even steps of distance, so that a stop or a crawl makes no wall.
        let step = max(leastSlopeMetres, (last.metres - first.metres) / Double(mostSlopes))
        var corners = [first]
        for height in heights where height.metres >= corners[corners.count - 1].metres + step {
            corners.append(height)
        }
        guard corners.count >= 2 else { return nil }
        if last.metres > corners[corners.count - 2].metres + step {
            corners[corners.count - 1] = last
        }
        return chart("Height over the ride", through: corners, units: units)
    }

    /// There are at least two heights, at rising distances.
    private static func chart(_ title: String, through heights: [Height], units: UnitSystem) -> Chart {
        let length = units.distance(metres: heights.last?.metres ?? 0)
        var chart = Chart(
            title,
            x: .numbers(0...max(0.001, length), unit: units.distanceUnit, ticks: 6),
            y: heightAxis(of: heights.map(\.height), units: units)
        )
        let floor = chart.y.range.lowerBound
        let slopes = slopes(through: heights, units: units)
        for band in GradeBand.all {
            let own = slopes.filter { GradeBand.containing($0.grade)?.style == band.style }
            chart.fill(own.map { $0.polygon(downTo: floor) }, style: band.style)
        }
        chart.readout = slopes.map { readout(of: $0, units: units) }
        return chart
    }

    private static func heightAxis(of metres: [Double], units: UnitSystem) -> Axis {
        let lowest = units.height(metres: metres.min() ?? 0)
        let highest = units.height(metres: metres.max() ?? 0)
        let span = max(highest - lowest, units.height(metres: leastHeightMetres))
        let bottom = lowest - span * 0.08
        let top = lowest + span * Axis.headroom
        return .numbers(bottom...top, unit: units.heightUnit)
    }

    private static func slopes(through heights: [Height], units: UnitSystem) -> [Slope] {
        func corner(at height: Height) -> Corner {
            Corner(x: units.distance(metres: height.metres), y: units.height(metres: height.height))
        }
        return zip(heights, heights.dropFirst()).map { start, end in
            let grade = (end.height - start.height) / (end.metres - start.metres)
            return Slope(start: corner(at: start), end: corner(at: end), grade: grade)
        }
    }

    private static func readout(of slope: Slope, units: UnitSystem) -> Chart.Readout {
        let parts = [
            "\(Figure.decimal(slope.start.x, places: 1)) \(units.distanceUnit)",
            "\(Figure.whole(slope.start.y)) \(units.heightUnit)",
            "\(Figure.decimal(slope.grade * 100, places: 1))%",
        ]
        return Chart.Readout(x: slope.start.x, parts)
    }
}
