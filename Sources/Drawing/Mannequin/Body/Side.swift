import Meshes

/// The body is written for its right side, and mirrored for the left.
enum Side: CaseIterable, Sendable {
    case right
    case left

    /// Of the z coordinates on this side.
    var sign: Double { self == .right ? 1 : -1 }
}

extension Vector {
    static let unitX = Vector(1, 0, 0)
    static let unitY = Vector(0, 1, 0)
    static let unitZ = Vector(0, 0, 1)

    /// What is written for the right side, mirrored for the left.
    func on(_ side: Side) -> Vector { Vector(x, y, z * side.sign) }
}
