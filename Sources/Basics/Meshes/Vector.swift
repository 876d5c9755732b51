import Foundation

/// Metres, with y up.
public typealias Vector = SIMD3<Double>

extension SIMD3<Double> {
    public static var up: Vector { Vector(0, 1, 0) }
    public static var down: Vector { Vector(0, -1, 0) }

    @inlinable public var length: Double { dot(self).squareRoot() }

    /// Zero stays zero.
    @inlinable public var normalized: Vector { scaled(by: 1 / Swift.max(length, 1e-12)) }

    // Written out, because the library's own operators are a hundred times slower in a debug build.
    @inlinable public func dot(_ other: Vector) -> Double { x * other.x + y * other.y + z * other.z }

    @inlinable public func cross(_ other: Vector) -> Vector {
        Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)
    }

    @inlinable public func scaled(by factor: Double) -> Vector { Vector(x * factor, y * factor, z * factor) }

    public func mixed(with other: Vector, _ part: Double) -> Vector { self + (other - self) * part }
}

/// A unit quaternion.
public struct Rotation: Sendable {
    public static let none = Rotation(x: 0, y: 0, z: 0, w: 1)

    public let x, y, z, w: Double

    public static func about(_ axis: Vector, radians: Double) -> Rotation {
        let sine = sin(radians / 2)
        return Rotation(x: axis.x * sine, y: axis.y * sine, z: axis.z * sine, w: cos(radians / 2))
    }

    public var inverse: Rotation { Rotation(x: -x, y: -y, z: -z, w: w) }

    public static func * (a: Rotation, b: Rotation) -> Rotation {
        Rotation(
            x: a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, y: a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            z: a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, w: a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z)
    }

    public func turn(_ vector: Vector) -> Vector { turn(vector, thenAdd: (0, 0, 0)) }

    fileprivate func turn(_ vector: Vector, thenAdd shift: (x: Double, y: Double, z: Double)) -> Vector {
        let (a, b, c) = (vector.x, vector.y, vector.z)
        let (p, q, r) = (2 * (y * c - z * b), 2 * (z * a - x * c), 2 * (x * b - y * a))
        return Vector(
            a + w * p + y * r - z * q + shift.x, b + w * q + z * p - x * r + shift.y,
            c + w * r + x * q - y * p + shift.z)
    }
}

/// Where a rigid thing is, and which way it is turned.
public struct Placement: Sendable {
    public var position: Vector
    public var rotation: Rotation

    public init(_ position: Vector = .zero, _ rotation: Rotation = .none) {
        self.position = position
        self.rotation = rotation
    }

    public func place(_ local: Vector) -> Vector { rotation.turn(local, thenAdd: (position.x, position.y, position.z)) }
}
