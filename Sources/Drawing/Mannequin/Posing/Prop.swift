import Foundation
import Meshes

/// A piece of the room: something to draw, and something that the body cannot enter.
enum Prop: Sendable {
    case floor
    /// Fills all the space beyond `x`, seen from the origin.
    case wall(x: Double)
    case box(Vector, Vector, Colour = furniture)
    case rod(Vector, Vector, radius: Double, Colour = steel)
    case ball(Vector)

    static let ballRadius = 0.12
    static let (furniture, steel, accent): (Colour, Colour, Colour) = (0x7F8B99, 0x69727D, 0xFF7A33)

    static func table(x: ClosedRange<Double>, height: Double, halfWidth: Double = 0.45) -> [Prop] {
        let legs = [x.lowerBound + 0.02, x.upperBound - 0.06].flatMap { left in
            [-halfWidth + 0.02, halfWidth - 0.06].map {
                Prop.box(Vector(left, 0, $0), Vector(left + 0.04, height - 0.04, $0 + 0.04))
            }
        }
        return legs + [.box(Vector(x.lowerBound, height - 0.04, -halfWidth), Vector(x.upperBound, height, halfWidth))]
    }

    static func chair(front: Double, back: Double) -> [Prop] {
        let rest = back < front ? back : back - 0.03
        return table(x: min(front, back)...max(front, back), height: 0.45, halfWidth: 0.26)
            + [.box(Vector(rest, 0.45, -0.26), Vector(rest + 0.03, 0.82, 0.26))]
    }

    static func bar(height: Double) -> [Prop] {
        [-0.75, 0.75].map { .rod(Vector(0, 0.02, $0), Vector(0, height, $0), radius: 0.02) }
            + [.rod(Vector(0, height, -0.75), Vector(0, height, 0.75), radius: 0.014)]
    }

    /// Negative inside.
    func distance(to point: Vector) -> Double {
        switch self {
        case .floor: return point.y
        case .wall(let x): return x > 0 ? x - point.x : point.x - x
        case .ball(let centre):
            return hypot(hypot(point.x - centre.x, point.y - centre.y), point.z - centre.z) - Self.ballRadius
        case .box(let low, let high, _):
            let x = max(low.x - point.x, point.x - high.x)
            let (y, z) = (max(low.y - point.y, point.y - high.y), max(low.z - point.z, point.z - high.z))
            return hypot(hypot(max(x, 0), max(y, 0)), max(z, 0)) + min(max(x, y, z), 0)
        case .rod(let start, let end, let radius, _):
            let along = Vector(end.x - start.x, end.y - start.y, end.z - start.z)
            let offset = Vector(point.x - start.x, point.y - start.y, point.z - start.z)
            let part = min(max(offset.dot(along) / along.dot(along), 0), 1)
            return hypot(hypot(offset.x - along.x * part, offset.y - along.y * part), offset.z - along.z * part)
                - radius
        }
    }

    func outward(at point: Vector) -> Vector {
        let here = distance(to: point)
        return Vector(
            [Vector(1e-5, 0, 0), Vector(0, 1e-5, 0), Vector(0, 0, 1e-5)].map { distance(to: point + $0) - here }
        ).normalized
    }

    /// The floor is left to whoever draws it. A wall has one side, so that it never hides the figure.
    var mesh: Mesh {
        var mesh = Mesh()
        switch self {
        case .floor: break
        case .wall(let x):
            let corners = [Vector(x, 0, -0.7), Vector(x, 0, 0.7), Vector(x, 2.15, 0.7), Vector(x, 2.15, -0.7)]
            mesh.addFace(corners, 0xCBD3DD, facing: Vector(-x, 0, 0))
        case .box(let low, let high, let colour): mesh.addBox(from: low, to: high, colour)
        case .rod(let start, let end, let radius, let colour): mesh.addRod(from: start, to: end, radius: radius, colour)
        case .ball(let centre): mesh = Solid([.init(centre, Self.ballRadius)], Self.accent).mesh()
        }
        return mesh
    }
}
