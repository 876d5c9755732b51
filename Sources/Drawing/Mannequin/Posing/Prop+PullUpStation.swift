import Meshes

extension Prop {
    /// A bar across the origin. Its posts stand off from it, where they hide no arm from the side or the front.
    static func pullUpStation(height: Double, postX: Double = -0.42) -> [Prop] {
        let halfWidth: Double = 0.75
        let strutDrop: Double = 0.18
        let tube: Double = 0.016

        var parts: [Prop] = []
        for z in [-halfWidth, halfWidth] {
            let heel: Vector = Vector(postX, tube, z)
            let corner: Vector = Vector(postX, height, z)
            parts.append(.rod(start: Vector(-postX, tube, z), end: heel, radius: tube))
            parts.append(.rod(start: heel, end: corner, radius: tube))
            parts.append(.rod(start: corner, end: Vector(0, height, z), radius: tube))
            let strutFoot: Vector = Vector(postX, height - strutDrop, z)
            parts.append(.rod(start: strutFoot, end: Vector(postX / 2, height, z), radius: tube))
        }
        let bar: Prop = .rod(start: Vector(0, height, -halfWidth), end: Vector(0, height, halfWidth), radius: 0.014)
        return parts + [bar]
    }
}
