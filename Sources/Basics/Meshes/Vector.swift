/// Metres, with y up.
public typealias Vector = SIMD3<Double>

extension SIMD3<Double> {
    public static var up: Vector { Vector(0, 1, 0) }
    public static var down: Vector { Vector(0, -1, 0) }

    @inlinable public var length: Double { dot(self).squareRoot() }

    /// The same direction, one metre long. Zero stays zero.
    @inlinable public var normalized: Vector { scaled(by: 1 / Swift.max(length, 1e-12)) }

    // Written out, because the library's own operators are a hundred times slower in a debug build.
    @inlinable public func dot(_ other: Vector) -> Double {
        x * other.x + y * other.y + z * other.z
    }

    @inlinable public func cross(_ other: Vector) -> Vector {
        Vector(
            y * other.z - z * other.y,
            z * other.x - x * other.z,
            x * other.y - y * other.x
        )
    }

    @inlinable public func scaled(by factor: Double) -> Vector {
        Vector(x * factor, y * factor, z * factor)
    }

    /// The place that lies that share of the way to the other, from 0 to 1.
    public func mixed(with other: Vector, _ share: Double) -> Vector {
        self + (other - self) * share
    }
}
