import Meshes

/// A share of the body's weight, at one place on a bone.
struct Mass: Sendable {
    /// A place in `Skeleton.links`.
    let link: Int
    /// In the bone's own frame.
    let point: Vector
    let share: Double

    /// The shares add up to one.
    static let all: [Mass] = [
        on(.pelvis, y: 0.05, share: 0.2),
        on(.chest, y: 0.08, share: 0.3),
        on(.head, y: 0.1, share: 0.08),
        on(.upperArm, y: -0.15, share: 0.028),
        on(.forearm, y: -0.16, share: 0.022),
        on(.thigh, y: -0.19, share: 0.1),
        on(.shank, y: -0.25, share: 0.06),
    ].flatMap { $0 }

    /// A paired bone has the share on each side.
    private static func on(_ bone: Bone, y: Double, share: Double) -> [Mass] {
        bone.sides.map { Mass(link: bone.index($0), point: Vector(0, y, 0), share: share) }
    }
}

extension Posture {
    var centreOfMass: Vector {
        var centre: Vector = .zero
        for mass in Mass.all {
            centre += bones[mass.link].place(mass.point).scaled(by: mass.share)
        }
        return centre
    }
}
