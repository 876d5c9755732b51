import Foundation

/// A unit quaternion.
public struct Rotation: Sendable {
    public static let none = Rotation(x: 0, y: 0, z: 0, w: 1)

    public let x: Double
    public let y: Double
    public let z: Double
    public let w: Double

    /// Anticlockwise, as seen from the tip of the axis, which must be one metre long.
    public static func about(_ axis: Vector, radians: Double) -> Rotation {
        let sine = sin(radians / 2)
        return Rotation(x: axis.x * sine, y: axis.y * sine, z: axis.z * sine, w: cos(radians / 2))
    }

    public var inverse: Rotation { Rotation(x: -x, y: -y, z: -z, w: w) }

    /// Turns by `b`, and then by `a`.
    public static func * (a: Rotation, b: Rotation) -> Rotation {
        let x: Double = a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y
        let y: Double = a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x
        let z: Double = a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w
        let w: Double = a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z
        return Rotation(x: x, y: y, z: z, w: w)
    }

    public func turn(_ vector: Vector) -> Vector {
        turn(vector, thenMoveX: 0, y: 0, z: 0)
    }

    /// It is `v + w t + q × t`, where `t = 2 q × v`. Written in plain numbers, because vectors are slow in a debug
    /// build and posing a figure calls this very often.
    fileprivate func turn(_ vector: Vector, thenMoveX moveX: Double, y moveY: Double, z moveZ: Double) -> Vector {
        let vx = vector.x
        let vy = vector.y
        let vz = vector.z
        let tx: Double = 2 * (y * vz - z * vy)
        let ty: Double = 2 * (z * vx - x * vz)
        let tz: Double = 2 * (x * vy - y * vx)
        let turnedX: Double = vx + w * tx + y * tz - z * ty
        let turnedY: Double = vy + w * ty + z * tx - x * tz
        let turnedZ: Double = vz + w * tz + x * ty - y * tx
        return Vector(turnedX + moveX, turnedY + moveY, turnedZ + moveZ)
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

    /// Where one of the thing's own points comes to lie.
    public func place(_ local: Vector) -> Vector {
        rotation.turn(local, thenMoveX: position.x, y: position.y, z: position.z)
    }
}
