import Meshes

enum Hinges {
    static let steps: [Movement] = [
        wall,
        goodMorning,
        kickstand,
        supportedSingleLeg,
        singleLeg,
    ]

    // MARK: Steps

    private static var wall: Movement {
        let wallX: Double = -0.28
        let top: KeyPose = standing.withHandsOnHips()
        let bottom: KeyPose = hinged(top, pitch: 62).resting(.pelvis, x: wallX, y: nil, facing: -Vector.unitX)
            .unbalanced()
        return Movement(keys: [top, bottom], props: [.wall(x: wallX)], camera: 15)
    }

    private static var goodMorning: Movement {
        let top: KeyPose = standing.withHandsBehindHead()
        return Movement(keys: [top, hinged(top, pitch: 82)])
    }

    private static var kickstand: Movement {
        let top: KeyPose = onRightLeg.bent([.hip: 2, .knee: 35, .ankle: 0, .toes: 40], .left)
            .resting(.toes, .left, x: -0.1, z: 0.11)
        let bottom: KeyPose = hinged(top, pitch: 82)
            .bent([.shoulder: 58, .palmDown: 70])
            .bent([.armOut: -7], .right)
            .bent([.hip: 98, .knee: 50, .armOut: -14], .left)
        return Movement(keys: [top, bottom], camera: 20)
    }

    private static var supportedSingleLeg: Movement {
        // A tall back can be reached from further away, so that the hand ends under the shoulder.
        let height: Double = 0.9
        let backX: Double = 0.345
        let chair: [Prop] = Prop.chair(front: backX + 0.46, back: backX, height: height)
            .map { $0.shifted(by: Vector(0, 0, -0.44)) }
        let top: KeyPose = footLifted.bent([.shoulder: 35, .armOut: 10, .elbow: 10, .palmDown: 80, .wrist: 55], .left)
            .bent([.fingers: 60], .left)
            .resting(.palm, .left, x: backX - 0.015, y: height, z: 0.25)
        let bottom: KeyPose = tipped(top, pitch: 74).bent([.shoulder: 5, .elbow: 125, .armOut: 15], .left)
        return Movement(keys: [top, bottom], props: chair, camera: 20)
    }

    private static var singleLeg: Movement {
        Movement(keys: [footLifted, tipped(footLifted, pitch: 45), tipped(footLifted, pitch: 92)], camera: 15)
    }

    // MARK: Poses

    private static let upright: KeyPose = KeyPose()
        .bent([.hip: 5, .knee: 8, .ankle: 4, .armOut: 6, .elbow: 6, .fingers: 10])

    private static let standing: KeyPose = upright.bent([.legOut: 2])
        .resting(.sole, x: 0.135, z: 0.12)
        .balanced(x: 0.04)

    private static let onRightLeg: KeyPose = upright.bent([.legOut: -4], .right)
        .resting(.sole, .right, x: 0.135, z: 0.04)
        .balanced(x: 0.04, z: 0.03)

    private static let footLifted: KeyPose = onRightLeg.bent([.hip: 0, .knee: 45, .ankle: 8], .left)

    /// The shins stay upright, so the hips bend by the trunk's `pitch` and the knees' bend together.
    private static func hinged(_ pose: KeyPose, pitch: Double) -> KeyPose {
        let knee: Double = 20
        return pose.bent([.pitch: pitch, .hip: pitch + knee, .knee: knee, .ankle: 0, .neck: -6])
    }

    /// The left leg rises in line with the trunk, and the arms hang.
    private static func tipped(_ pose: KeyPose, pitch: Double) -> KeyPose {
        hinged(pose, pitch: pitch)
            .bent([.shoulder: pitch - 10, .armOut: 0, .palmDown: 60])
            .bent([.hip: pitch + 12, .knee: 18], .right)
            .bent([.hip: 0, .knee: 3, .ankle: 0], .left)
    }
}
