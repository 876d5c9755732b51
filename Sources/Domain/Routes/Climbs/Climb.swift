import Quantities

/// A stretch of a route that is worth timing. Its ends are in metres from the route's start.
public struct Climb: Equatable, Sendable {
    public let start: Double
    public let end: Double
    /// In metres, from its foot to its top.
    public let rise: Double

    public var metres: Double { end - start }
    public var grade: Double { rise / metres }
}

extension Route {
    /// Road that is flatter than this counts against a climb, so it neither begins nor ends with a flat.
    private static let breakEvenGrade = 0.02
    /// A climb is over once the road has fallen this far short of that grade, in metres.
    private static let respiteMetres = 25.0
    private static let shortestClimbMetres = 400.0
    private static let leastClimbRise = 25.0
    private static let leastClimbGrade = 0.03
    private static let sameLineMetres = 100.0

    /// Whether its top is as good as the finish.
    public func ends(with climb: Climb) -> Bool { metres - climb.end < Self.sameLineMetres }

    func spans(_ climb: Climb) -> Bool { climb.start < Self.sameLineMetres && ends(with: climb) }

    /// In order.
    public var climbs: [Climb] {
        let surplus = elevations.enumerated().map { index, height in
            height - Self.breakEvenGrade * spacing * Double(index)
        }
        var found: [Climb] = []
        var foot = 0
        var top = 0
        for index in surplus.indices {
            if surplus[index] > surplus[top] {
                top = index
            }
            guard surplus[index] <= surplus[foot] || surplus[index] < surplus[top] - Self.respiteMetres else {
                continue
            }
            found += climb(from: foot, to: top)
            foot = index
            top = index
        }
        return found + climb(from: foot, to: top)
    }

    /// Between two samples. None if that is too little.
    private func climb(from foot: Int, to top: Int) -> [Climb] {
        let end = top == points.count - 1 ? metres : Double(top) * spacing
        let climb = Climb(start: Double(foot) * spacing, end: end, rise: elevations[top] - elevations[foot])
        guard climb.metres >= Self.shortestClimbMetres, climb.rise >= Self.leastClimbRise else { return [] }
        return climb.grade >= Self.leastClimbGrade ? [climb] : []
    }
}

extension Climb {
    /// "3.2 km at 6.1%".
    public func facts(in units: UnitSystem) -> String {
        let length = Figure.decimal(units.distance(metres: metres), places: 1)
        return "\(length) \(units.distanceUnit) at \(Figure.decimal(grade * 100, places: 1))%"
    }
}
