import Foundation
import Meshes

/// A piece of the room: something to draw, and something that the body cannot enter. Sizes are in metres.
enum Prop: Sendable {
    case floor
    /// Fills all the space beyond `x`, seen from the origin.
    case wall(x: Double)
    case box(low: Vector, high: Vector, colour: Colour = furniture)
    case rod(start: Vector, end: Vector, radius: Double, colour: Colour = steel)
    case ball(Vector)
    case towel(Towel)

    static let ballRadius = 0.12

    static let furniture: Colour = 0x7F8B99
    static let steel: Colour = 0x69727D
    static let accent: Colour = 0xFF7A33
    private static let plaster: Colour = 0xCBD3DD

    /// Negative inside. The solver asks this very often, so vectors are subtracted by hand: a debug build is slow at
    /// their operators.
    func distance(to point: Vector) -> Double {
        switch self {
        case .floor:
            point.y
        case .wall(let x):
            x > 0 ? x - point.x : point.x - x
        case .ball(let centre):
            Self.length(point.x - centre.x, point.y - centre.y, point.z - centre.z) - Self.ballRadius
        case .box(let low, let high, _):
            Self.distance(to: point, fromBox: low, high)
        case .rod(let start, let end, let radius, _):
            Self.distance(to: point, fromSegment: start, end) - radius
        case .towel(let towel):
            Self.distance(to: point, fromSegment: towel.top, towel.grip) - Towel.radius
        }
    }

    /// The way in which the distance grows fastest.
    func outward(at point: Vector) -> Vector {
        let nudge = 1e-5
        let here = distance(to: point)
        let gradient = Vector(
            distance(to: point + Vector(nudge, 0, 0)) - here,
            distance(to: point + Vector(0, nudge, 0)) - here,
            distance(to: point + Vector(0, 0, nudge)) - here
        )
        return gradient.normalized
    }

    /// The floor is left to whoever draws it. A wall has one side, so that it never hides the figure.
    var mesh: Mesh {
        var mesh = Mesh()
        switch self {
        case .floor:
            break
        case .wall(let x):
            let halfWidth = 1.05
            let height = 2.45
            let corners = [
                Vector(x, 0, -halfWidth),
                Vector(x, 0, halfWidth),
                Vector(x, height, halfWidth),
                Vector(x, height, -halfWidth),
            ]
            mesh.addFace(corners, Self.plaster, facing: Vector(-x, 0, 0))
        case .box(let low, let high, let colour):
            mesh.addBox(from: low, to: high, colour)
        case .rod(let start, let end, let radius, let colour):
            mesh.addRod(from: start, to: end, radius: radius, colour)
        case .ball(let centre):
            mesh = Solid([Solid.Bead(centre, Self.ballRadius)], Self.accent).mesh()
        case .towel(let towel):
            mesh = towel.mesh
        }
        return mesh
    }

    private static func distance(to point: Vector, fromBox low: Vector, _ high: Vector) -> Double {
        let beyondX = max(low.x - point.x, point.x - high.x)
        let beyondY = max(low.y - point.y, point.y - high.y)
        let beyondZ = max(low.z - point.z, point.z - high.z)
        let outside = length(max(beyondX, 0), max(beyondY, 0), max(beyondZ, 0))
        let inside = min(max(beyondX, beyondY, beyondZ), 0)
        return outside + inside
    }

    private static func distance(to point: Vector, fromSegment start: Vector, _ end: Vector) -> Double {
        let along = Vector(end.x - start.x, end.y - start.y, end.z - start.z)
        let offset = Vector(point.x - start.x, point.y - start.y, point.z - start.z)
        let projection = offset.dot(along) / along.dot(along)
        let nearest = along.scaled(by: min(max(projection, 0), 1))
        return length(offset.x - nearest.x, offset.y - nearest.y, offset.z - nearest.z)
    }

    private static func length(_ x: Double, _ y: Double, _ z: Double) -> Double {
        hypot(hypot(x, y), z)
    }
}
