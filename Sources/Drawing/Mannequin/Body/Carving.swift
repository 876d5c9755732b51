import Meshes

/// The shapes on each bone: an artist's figure in pale wood, with darker balls at the joints.
///
/// Each list is in the order of `Skeleton.links`, and each shape is in its bone's own frame, in metres.
enum Carving {
    private static let wood: Colour = 0xE6B67E
    private static let darkWood: Colour = 0xB97C42

    static let solids: [[Solid]] = Skeleton.links.map { solids(of: $0.bone, $0.side) }

    static let meshes: [Mesh] = solids.map { solids in Mesh(joining: solids.map { $0.mesh() }) }

    /// The balls that the solver keeps out of the props.
    static let spheres = solids.map { $0.flatMap(\.spheres) }

    /// How far each bone's shapes stand out from its joint.
    static let reaches: [Double] = spheres.map { spheres in
        let distances = spheres.map { $0.centre.length + $0.radius }
        return distances.max() ?? 0
    }

    private static func solids(of bone: Bone, _ side: Side) -> [Solid] {
        switch bone {
        case .pelvis: [pelvis]
        case .waist: [waist]
        case .ribs: [ribs]
        case .chest: [chest]
        case .neck: [neck]
        case .head: [skull, nose]
        case .collar: []
        case .upperArm: [joint(radius: 0.05), upperArm]
        case .forearm: [joint(radius: 0.034), forearm]
        case .hand: [joint(radius: 0.022), palm, thumb(on: side)]
        case .fingers: [fingers]
        case .fingertips: [fingertips]
        case .thigh: [thigh]
        case .shank: [joint(radius: 0.048), shank]
        case .foot: [joint(radius: 0.031), foot]
        case .toes: [toes]
        }
    }

    private static func bead(x: Double = 0, y: Double, radius: Double, spread: Double = 0) -> Solid.Bead {
        Solid.Bead(Vector(x, y, 0), radius, spread: spread)
    }

    private static func form(_ beads: Solid.Bead..., colour: Colour = wood, spreading: Vector = .unitZ) -> Solid {
        Solid(beads, colour, spreading: spreading)
    }

    private static func joint(radius: Double) -> Solid {
        form(bead(y: 0, radius: radius), colour: darkWood)
    }

    // MARK: Trunk and head

    private static let pelvis = form(
        bead(x: -0.004, y: 0.02, radius: 0.096, spread: 0.062),
        bead(y: 0.06, radius: 0.09, spread: 0.052)
    )
    private static let waist = form(
        bead(y: 0.02, radius: 0.08, spread: 0.036),
        bead(y: 0.08, radius: 0.078, spread: 0.034),
        colour: darkWood
    )
    private static let ribs = form(
        bead(y: 0.02, radius: 0.079, spread: 0.036),
        bead(y: 0.07, radius: 0.08, spread: 0.038),
        colour: darkWood
    )
    private static let chest = form(
        bead(y: 0.01, radius: 0.088, spread: 0.04),
        bead(x: 0.004, y: 0.08, radius: 0.1, spread: 0.052),
        bead(x: 0.003, y: 0.135, radius: 0.102, spread: 0.06),
        bead(y: 0.17, radius: 0.088, spread: 0.074)
    )
    private static let neck = form(
        bead(y: 0, radius: 0.043),
        bead(y: 0.085, radius: 0.038),
        colour: darkWood
    )
    private static let skull = form(
        bead(x: 0.024, y: 0.045, radius: 0.058),
        bead(x: 0.012, y: 0.08, radius: 0.08),
        bead(x: 0.002, y: 0.12, radius: 0.088)
    )
    /// A hint of one shows which way the face is turned.
    private static let nose = form(
        bead(x: 0.09, y: 0.072, radius: 0.013),
        bead(x: 0.08, y: 0.108, radius: 0.008)
    )

    // MARK: Arm

    private static let thumbward = Vector.unitX

    private static let upperArm = form(
        bead(y: -0.065, radius: 0.044),
        bead(x: 0.002, y: -0.14, radius: 0.046),
        bead(y: -0.22, radius: 0.04),
        bead(y: -0.28, radius: 0.033)
    )
    private static let forearm = form(
        bead(y: -0.045, radius: 0.034),
        bead(y: -0.09, radius: 0.038),
        bead(y: -0.17, radius: 0.029),
        bead(y: -0.228, radius: 0.022)
    )
    private static let palm = form(
        bead(y: -0.03, radius: 0.018, spread: 0.014),
        bead(y: -0.085, radius: 0.016, spread: 0.027),
        spreading: thumbward
    )
    private static let fingers = form(
        bead(y: 0, radius: 0.014, spread: 0.028),
        bead(y: -0.045, radius: 0.012, spread: 0.027),
        spreading: thumbward
    )
    private static let fingertips = form(
        bead(y: 0, radius: 0.012, spread: 0.027),
        bead(y: -0.03, radius: 0.01, spread: 0.02),
        spreading: thumbward
    )

    private static func thumb(on side: Side) -> Solid {
        form(
            Solid.Bead(Vector(0.022, -0.035, -0.003).on(side), 0.014),
            Solid.Bead(Vector(0.062, -0.085, -0.008).on(side), 0.01)
        )
    }

    // MARK: Leg

    /// Its round top is the hip joint: a ball of its own would break through the pelvis.
    private static let thigh = form(
        bead(y: -0.025, radius: 0.062),
        bead(x: 0.002, y: -0.095, radius: 0.072),
        bead(x: 0.005, y: -0.17, radius: 0.074),
        bead(x: 0.002, y: -0.29, radius: 0.06),
        bead(y: -0.375, radius: 0.048)
    )
    private static let shank = form(
        bead(y: -0.06, radius: 0.046),
        bead(x: -0.008, y: -0.14, radius: 0.054),
        bead(x: -0.002, y: -0.28, radius: 0.038),
        bead(y: -0.39, radius: 0.028)
    )
    private static let foot = form(
        bead(x: -0.025, y: -0.035, radius: 0.033),
        bead(x: 0.04, y: -0.035, radius: 0.033, spread: 0.006),
        bead(x: 0.125, y: -0.047, radius: 0.021, spread: 0.023)
    )
    private static let toes = form(
        bead(x: 0.004, y: 0, radius: 0.02, spread: 0.024),
        bead(x: 0.05, y: -0.005, radius: 0.015, spread: 0.02)
    )
}

extension Mesh {
    init(joining parts: [Mesh]) {
        self.init()
        for part in parts {
            add(part)
        }
    }
}
