import Foundation

/// A place on Earth, in degrees.
public struct Coordinate: Hashable, Sendable {
    /// Of latitude, on a sphere of the Earth's mean radius.
    static let metresPerDegree = 111_195.08

    /// The open sea, as far from land as can be, so that our made-up places lie on nobody's real roads.
    static let nowhere = Coordinate(-48.877, -123.393)

    public let latitude: Double
    public let longitude: Double

    /// Nil if either is missing or out of range.
    public init?(latitude: Double?, longitude: Double?) {
        guard let latitude, (-90...90).contains(latitude) else { return nil }
        guard let longitude, (-180...180).contains(longitude) else { return nil }
        self.init(latitude, longitude)
    }

    init(_ latitude: Double, _ longitude: Double) {
        self.latitude = latitude
        self.longitude = remainder(longitude, 360)
    }

    /// The length of a degree of longitude here, as a share of its length at the equator.
    var longitudeScale: Double { cos(latitude * .pi / 180) }

    /// The short way round, so that a map may lie across the date line.
    func degreesEast(to other: Coordinate) -> Double {
        remainder(other.longitude - longitude, 360)
    }

    /// Where the other lies from here. Good for some kilometres.
    public func offset(of other: Coordinate) -> Point {
        let east = degreesEast(to: other) * longitudeScale
        let north = other.latitude - latitude
        return Point(east, north) * Self.metresPerDegree
    }

    /// The reverse of `offset(of:)`.
    public func moved(by offset: Point) -> Coordinate {
        let north = offset.y / Self.metresPerDegree
        let east = offset.x / Self.metresPerDegree / max(0.01, longitudeScale)
        return Coordinate(latitude + north, longitude + east)
    }

    /// Along the great circle, by the haversine formula.
    func metres(to other: Coordinate) -> Double {
        let north = sin((other.latitude - latitude) * .pi / 360)
        let east = sin((other.longitude - longitude) * .pi / 360)
        let haversine = north * north + longitudeScale * other.longitudeScale * east * east
        let radians = 2 * asin(min(1, haversine.squareRoot()))
        return radians * Self.metresPerDegree * 180 / .pi
    }
}
