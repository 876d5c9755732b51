import Routes

/// Land whose height is a formula in the metres east and north of 0° N, 0° E, where `SketchMap` lies.
struct MadeLand: HeightSource {
    static let origin = Coordinate.at(0, 0)

    let formula: (Point) -> Double?

    func height(at place: Coordinate) -> Double? {
        formula(Self.origin.offset(of: place))
    }

    /// From the origin, by those legs of a length and a grade, each in that direction.
    static func route(_ legs: [(metres: Double, grade: Double)], heading: (Double) -> Point = { _ in Point(1, 0) })
        throws -> Route
    {
        var point = Point.zero
        var along = 0.0
        var height = 0.0
        var track = [Route.TrackPoint(place: origin, elevation: 0)]
        for leg in legs {
            for _ in 0..<Int(leg.metres / 5) {
                point = point + heading(along) * 5
                along += 5
                height += 5 * leg.grade
                track.append(Route.TrackPoint(place: origin.moved(by: point), elevation: height))
            }
        }
        return try Route(name: "Made", segments: [track])
    }
}

extension Coordinate {
    static func at(_ latitude: Double, _ longitude: Double) -> Coordinate {
        guard let place = Coordinate(latitude: latitude, longitude: longitude) else { preconditionFailure() }
        return place
    }
}
