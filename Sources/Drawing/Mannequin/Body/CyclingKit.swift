import Meshes

/// The figure dressed for the road. It is coarser than the carving, since a dozen are drawn at once.
enum CyclingKit {
    private static let jersey = Colour(0xFFFFFF).finished(.jersey)
    private static let shorts: Colour = 0x23262C
    private static let skin: Colour = 0xD9A27E
    private static let white: Colour = 0xF4F4F2

    /// In the order of `Skeleton.links`.
    static let meshes: [Mesh] = zip(Skeleton.links, Carving.solids).map { link, solids in
        let body = solids.map { (solid: Solid) -> Solid in
            var dressed = solid
            dressed.colour = colour(of: link.bone)
            return dressed
        }
        return Mesh(joining: (body + extras(on: link.bone)).map { $0.mesh(sides: 10) })
    }

    private static func colour(of bone: Bone) -> Colour {
        switch bone {
        case .waist, .ribs, .chest, .collar: jersey
        case .pelvis, .hand: shorts
        case .neck, .head, .upperArm, .forearm, .fingers, .fingertips, .thigh, .shank: skin
        case .foot, .toes: white
        }
    }

    /// What is worn over it, in the bone's own frame.
    private static func extras(on bone: Bone) -> [Solid] {
        switch bone {
        case .head: [helmet]
        case .waist: [tube(from: 0.01, to: 0.1, radii: (0.096, 0.094), spread: 0.052, jersey)]
        case .ribs: [tube(from: 0, to: 0.1, radii: (0.094, 0.097), spread: 0.052, jersey), backStripe]
        case .upperArm: [tube(from: 0, to: -0.13, radii: (0.057, 0.051), jersey)]
        case .thigh: [tube(from: -0.03, to: -0.24, radii: (0.08, 0.075), shorts)]
        case .shank: [tube(from: -0.3, to: -0.39, radii: (0.041, 0.034), white)]
        default: []
        }
    }

    private static let helmet = Solid(
        [
            Solid.Bead(Vector(0.035, 0.15, 0), 0.078, spread: 0.012),
            Solid.Bead(Vector(-0.01, 0.155, 0), 0.088, spread: 0.014),
            Solid.Bead(Vector(-0.075, 0.14, 0), 0.055, spread: 0.015),
        ],
        white
    )
    private static let backStripe = tube(from: 0.045, to: 0.055, radii: (0.099, 0.099), spread: 0.053, white)

    private static func tube(
        from start: Double, to end: Double, radii: (Double, Double), spread: Double = 0, _ colour: Colour
    ) -> Solid {
        let first = Solid.Bead(Vector(0, start, 0), radii.0, spread: spread)
        let last = Solid.Bead(Vector(0, end, 0), radii.1, spread: spread)
        return Solid([first, last], colour)
    }
}
