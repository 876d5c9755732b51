import Meshes

/// A place on the body that can touch something: a ball of `radius` round a point of a bone, written for the right.
struct Spot: Equatable, Sendable {
    let bone: Bone
    let point: Vector
    var radius = 0.0
    /// On a flat spot, the way that its surface looks.
    var normal = Vector.zero
    /// On a flat spot, the way that its fingers or toes point.
    var heading = Vector.zero

    var isFlat: Bool { normal != .zero }

    func position(_ side: Side, in posture: Posture) -> Vector {
        posture.bones[bone.index(side)].place(point.on(side))
    }
}

extension Spot {
    static let palm = Spot(
        bone: .hand,
        point: Vector(0, -0.055, 0),
        radius: 0.022,
        normal: Vector(0, 0, -1),
        heading: .down
    )
    /// The middle of a bar in the closed hand. Its normal is the way the thumb lies along the bar.
    static let grip = Spot(bone: .hand, point: Vector(0, -0.076, -0.03), normal: .unitX, heading: .down)
    static let fingertips = Spot(bone: .fingertips, point: Vector(0, -0.03, 0), radius: 0.014)
    /// Where the other hand's grip lies when it holds the wrist.
    static let wrist = Spot(bone: .forearm, point: Vector(0, -0.2, 0.01))
    static let elbow = Spot(bone: .forearm, point: .zero, radius: 0.036)
    static let backOfArm = Spot(bone: .upperArm, point: Vector(-0.085, -0.19, 0.025))

    static let sole = Spot(bone: .foot, point: Vector(0.135, -0.048, 0), radius: 0.02, normal: .down, heading: .unitX)
    static let toes = Spot(bone: .toes, point: .zero, radius: 0.022, normal: .down, heading: .unitX)
    static let heel = Spot(bone: .foot, point: Vector(-0.025, -0.035, 0), radius: 0.034)
    static let knee = Spot(bone: .shank, point: .zero, radius: 0.052)

    static let pelvis = Spot(bone: .pelvis, point: Vector(0, 0.02, 0), radius: 0.1)
    static let waist = Spot(bone: .ribs, point: .zero, radius: 0.084)
    static let chest = Spot(bone: .chest, point: Vector(0.003, 0.125, 0), radius: 0.104)
    static let shoulders = Spot(bone: .chest, point: Vector(0, 0.17, 0), radius: 0.093)
    static let head = Spot(bone: .head, point: Vector(0.002, 0.12, 0), radius: 0.089)

    // Where a palm's middle lies when it rests on the body.
    static let sacrum: Spot = Spot(bone: .pelvis, point: Vector(-0.104, 0.085, 0))
}
