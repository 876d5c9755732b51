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

/// A route's height over its distance, coloured by grade.
public enum ProfileChart {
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
    /// The height axis spans at least this, so that a flat road looks flat.
    private static let leastHeightMetres = 80.0

    /// `rider` and `ghost` are metres along the route.
    public static func make(_ route: Route, units: UnitSystem, rider: Double? = nil, ghost: Double? = nil) -> Chart {
        let length = units.distance(metres: route.metres)
        var chart = Chart(
            "The route's profile",
            x: .numbers(0...length, unit: units.distanceUnit, ticks: 6),
            y: heightAxis(of: route, units: units)
        )
        let floor = chart.y.range.lowerBound
        let ceiling = chart.y.range.upperBound
        let slopes = slopes(of: route, units: units)
        for band in GradeBand.all {
            let own = slopes.filter { GradeBand.containing($0.grade)?.style == band.style }
            chart.fill(own.map { $0.polygon(downTo: floor) }, style: band.style)
        }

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
        chart.readout = slopes.map { readout(of: $0, units: units) }
        return chart
    }

    private static func heightAxis(of route: Route, units: UnitSystem) -> Axis {
        let lowest = units.height(metres: route.elevations.min() ?? 0)
        let highest = units.height(metres: route.elevations.max() ?? 0)
        let span = max(highest - lowest, units.height(metres: leastHeightMetres))
        let bottom = lowest - span * 0.08
        let top = lowest + span * Axis.headroom
        return .numbers(bottom...top, unit: units.heightUnit)
    }

    private static func slopes(of route: Route, units: UnitSystem) -> [Slope] {
        func corner(ofSample index: Int) -> Corner {
            let metres = Double(index) * route.spacing
            return Corner(x: units.distance(metres: metres), y: units.height(metres: route.elevations[index]))
        }
        return Buckets.split(0..<(route.points.count - 1), atMost: mostSlopes).map { samples in
            let rise = route.elevations[samples.upperBound] - route.elevations[samples.lowerBound]
            let run = Double(samples.count) * route.spacing
            return Slope(
                start: corner(ofSample: samples.lowerBound),
                end: corner(ofSample: samples.upperBound),
                grade: rise / run
            )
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
