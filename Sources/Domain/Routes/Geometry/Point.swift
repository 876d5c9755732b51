import Foundation
import Quantities

/// Metres east and north of some origin. It is stored to the decimetre.
public struct Point: Hashable, Sendable {
    public var x: Double, y: Double

    public init(_ x: Double, _ y: Double) {
        self.x = x
        self.y = y
    }

    public var length: Double { (x * x + y * y).squareRoot() }
    public var unit: Point { self * (1 / max(length, 1e-9)) }
    public var turnedLeft: Point { Point(-y, x) }

    public static func + (a: Point, b: Point) -> Point { Point(a.x + b.x, a.y + b.y) }
    public static func - (a: Point, b: Point) -> Point { Point(a.x - b.x, a.y - b.y) }
    public static func * (a: Point, factor: Double) -> Point { Point(a.x * factor, a.y * factor) }

    public func dot(_ other: Point) -> Double { x * other.x + y * other.y }
    public func cross(_ other: Point) -> Double { x * other.y - y * other.x }

    /// How far along the stretch from `a` to `b` the nearest place lies, from 0 to 1.
    public func share(along a: Point, _ b: Point) -> Double {
        ((self - a).dot(b - a) / max((b - a).dot(b - a), 1e-9)).clamped(to: 0...1)
    }

    public func distance(toStretch a: Point, _ b: Point) -> Double { (self - a - (b - a) * share(along: a, b)).length }

    /// By the even-odd rule, so that a ring inside another is a hole.
    public func isInside(_ rings: [[Point]]) -> Bool {
        var isInside = false
        for ring in rings {
            guard var a = ring.last else { continue }
            for b in ring {
                if (a.y > y) != (b.y > y), x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x) { isInside.toggle() }
                a = b
            }
        }
        return isInside
    }

    var stored: Point { Point(x.rounded(places: 1), y.rounded(places: 1)) }
}

extension Point: Codable {
    public init(from decoder: any Decoder) throws {
        var pair = try decoder.unkeyedContainer()
        try self.init(Double(pair.decode(Int32.self)) / 10, Double(pair.decode(Int32.self)) / 10)
    }

    public func encode(to encoder: any Encoder) throws {
        var pair = encoder.unkeyedContainer()
        try pair.encode(contentsOf: [Int32(rounding: x * 10), Int32(rounding: y * 10)])
    }
}

extension [Point] {
    public var length: Double { zip(self, dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).length } }

    public var bounds: (low: Point, high: Point) {
        reduce((first ?? Point(0, 0), first ?? Point(0, 0))) {
            (
                Point(Swift.min($0.0.x, $1.x), Swift.min($0.0.y, $1.y)),
                Point(Swift.max($0.1.x, $1.x), Swift.max($0.1.y, $1.y))
            )
        }
    }

    public func point(at metres: Double) -> Point {
        var left = metres
        for (a, b) in zip(self, dropFirst()) {
            guard left > (b - a).length else { return a + (b - a).unit * Swift.max(0, left) }
            left -= (b - a).length
        }
        return last ?? Point(0, 0)
    }
}

/// Degrees.
public struct Coordinate: Hashable, Codable, Sendable {
    static let metresPerDegree = 111_195.08

    public let latitude: Double, longitude: Double

    public init?(latitude: Double?, longitude: Double?) {
        guard let latitude, let longitude, -90...90 ~= latitude, -180...180 ~= longitude else { return nil }
        self.init(latitude, longitude)
    }

    init(_ latitude: Double, _ longitude: Double) {
        self.latitude = latitude
        self.longitude = remainder(longitude, 360)
    }

    /// Where the other lies from here. Good for some kilometres.
    public func offset(of other: Coordinate) -> Point {
        Point(remainder(other.longitude - longitude, 360) * cos(latitude * .pi / 180), other.latitude - latitude)
            * Self.metresPerDegree
    }

    public func moved(by offset: Point) -> Coordinate {
        Coordinate(
            latitude + offset.y / Self.metresPerDegree,
            longitude + offset.x / Self.metresPerDegree / max(0.01, cos(latitude * .pi / 180)))
    }

    /// Haversine.
    func metres(to other: Coordinate) -> Double {
        let (north, east) = (
            sin((other.latitude - latitude) * .pi / 360), sin((other.longitude - longitude) * .pi / 360)
        )
        let chord = north * north + cos(latitude * .pi / 180) * cos(other.latitude * .pi / 180) * east * east
        return 2 * asin(min(1, chord.squareRoot())) * Self.metresPerDegree * 180 / .pi
    }
}
