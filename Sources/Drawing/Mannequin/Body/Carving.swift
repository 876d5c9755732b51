import Meshes

/// The shapes on each bone: an artist's figure in pale wood, with darker balls at the joints.
enum Carving {
    private static let (wood, joint): (Colour, Colour) = (0xE6B67E, 0xB97C42)

    static let solids: [[Solid]] = Skeleton.links.map { solids(of: $0.bone, $0.side) }

    static let meshes: [Mesh] = solids.map { $0.reduce(into: Mesh()) { $0.add($1.mesh()) } }

    static let spheres = solids.map { $0.flatMap(\.spheres) }

    /// How far each bone's shapes stand out from its joint.
    static let reaches = spheres.map { $0.map { $0.centre.length + $0.radius }.max() ?? 0 }

    private static func solids(of bone: Bone, _ side: Side) -> [Solid] {
        typealias Row = (x: Double, y: Double, radius: Double, spread: Double)
        func form(_ rows: Row..., colour: Colour = wood, across: Vector = Vector(0, 0, 1)) -> Solid {
            Solid(
                rows.map { Solid.Bead(Vector($0.x, $0.y, 0), $0.radius, spread: $0.spread) }, colour, spreading: across)
        }
        func ball(_ radius: Double) -> Solid { form((0, 0, radius, 0), colour: joint) }
        let thumbward = Vector(1, 0, 0)
        return switch bone {
        case .pelvis: [form((-0.004, 0.02, 0.096, 0.062), (0, 0.06, 0.09, 0.052))]
        case .waist: [form((0, 0.02, 0.08, 0.036), (0, 0.08, 0.078, 0.034), colour: joint)]
        case .ribs: [form((0, 0.02, 0.079, 0.036), (0, 0.07, 0.08, 0.038), colour: joint)]
        case .chest:
            [
                form(
                    (0, 0.01, 0.088, 0.04), (0.004, 0.08, 0.1, 0.052), (0.003, 0.135, 0.102, 0.06),
                    (0, 0.17, 0.088, 0.074))
            ]
        case .neck: [form((0, 0, 0.043, 0), (0, 0.085, 0.038, 0), colour: joint)]
        case .head:
            [
                form((0.024, 0.045, 0.058, 0), (0.012, 0.08, 0.08, 0), (0.002, 0.12, 0.088, 0)),
                // A hint of a nose shows which way the face is turned.
                form((0.09, 0.072, 0.013, 0), (0.08, 0.108, 0.008, 0)),
            ]
        case .collar: []
        case .upperArm:
            [
                ball(0.05),
                form((0, -0.065, 0.044, 0), (0.002, -0.14, 0.046, 0), (0, -0.22, 0.04, 0), (0, -0.28, 0.033, 0)),
            ]
        case .forearm:
            [
                ball(0.034),
                form((0, -0.045, 0.034, 0), (0, -0.09, 0.038, 0), (0, -0.17, 0.029, 0), (0, -0.228, 0.022, 0)),
            ]
        case .hand:
            [
                ball(0.022), form((0, -0.03, 0.018, 0.014), (0, -0.085, 0.016, 0.027), across: thumbward),
                Solid(
                    [
                        .init(Vector(0.022, -0.035, -0.003).on(side), 0.014),
                        .init(Vector(0.062, -0.085, -0.008).on(side), 0.01),
                    ], wood),
            ]
        case .fingers: [form((0, 0, 0.014, 0.028), (0, -0.045, 0.012, 0.027), across: thumbward)]
        case .fingertips: [form((0, 0, 0.012, 0.027), (0, -0.03, 0.01, 0.02), across: thumbward)]
        case .thigh:
            [
                ball(0.068),
                form(
                    (0.002, -0.09, 0.072, 0), (0.005, -0.17, 0.074, 0), (0.002, -0.29, 0.06, 0), (0, -0.375, 0.048, 0)),
            ]
        case .shank:
            [
                ball(0.048),
                form((0, -0.06, 0.046, 0), (-0.008, -0.14, 0.054, 0), (-0.002, -0.28, 0.038, 0), (0, -0.39, 0.028, 0)),
            ]
        case .foot:
            [
                ball(0.031),
                form((-0.025, -0.035, 0.033, 0), (0.04, -0.035, 0.033, 0.006), (0.125, -0.047, 0.021, 0.023)),
            ]
        case .toes: [form((0.004, 0, 0.02, 0.024), (0.05, -0.005, 0.015, 0.02))]
        }
    }
}
