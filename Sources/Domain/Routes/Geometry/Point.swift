import Foundation
import Quantities

/// Metres east and north of some origin. It is stored to the decimetre.
public struct Point: Hashable, Sendable {
    public var x: Double
    public var y: Double

    public init(_ x: Double, _ y: Double) {
        self.x = x
        self.y = y
    }

    public static var zero: Point { Point(0, 0) }

    public var length: Double { (x * x + y * y).squareRoot() }

    /// The same direction, one metre long. Zero stays zero.
    public var unit: Point { self * (1 / max(length, 1e-9)) }

    /// By a right angle.
    public var turnedLeft: Point { Point(-y, x) }

    /// As it will come back from storage.
    var roundedToDecimetres: Point { Point(x.rounded(places: 1), y.rounded(places: 1)) }

    public static func + (a: Point, b: Point) -> Point { Point(a.x + b.x, a.y + b.y) }

    public static func - (a: Point, b: Point) -> Point { Point(a.x - b.x, a.y - b.y) }

    public static func * (a: Point, factor: Double) -> Point { Point(a.x * factor, a.y * factor) }

    public func dot(_ other: Point) -> Double { x * other.x + y * other.y }

    /// Positive when the other points to the left of this one.
    public func cross(_ other: Point) -> Double { x * other.y - y * other.x }

    /// The turn to the left from this direction to the other, from −π to π.
    public func radians(to other: Point) -> Double { atan2(cross(other), dot(other)) }

    public func distance(to other: Point) -> Double { (self - other).length }

    /// The point that lies that share of the way to the other, from 0 to 1.
    public func mixed(with other: Point, _ share: Double) -> Point { self + (other - self) * share }

    /// By the even-odd rule, so that a ring inside another is a hole.
    public func isInside(_ rings: [[Point]]) -> Bool {
        var isInside = false
        for ring in rings {
            for side in ring.sides where side.passesEast(of: self) {
                isInside.toggle()
            }
        }
        return isInside
    }
}
