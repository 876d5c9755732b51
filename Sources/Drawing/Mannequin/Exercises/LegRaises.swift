import Meshes

enum LegRaises {
    static let steps: [Movement] = [
        kneeTuck,
        flatKnee,
        flatBentLeg,
        flatFrog,
        flatStraightLeg,
        hangingKnee,
        hangingBentLeg,
        hangingFrog,
        partialStraightLeg,
        hangingStraightLeg,
    ]

    // MARK: Steps

    private static var kneeTuck: Movement {
        let overTheSide: Vector = Vector(0.8, 0, 1)
        let stretched: KeyPose = KeyPose()
            .bent([.pitch: -44, .spine: 14, .neck: 18, .hip: 33, .ankle: -20, .legOut: together])
            .bent([.shoulder: -32, .armOut: 8, .elbow: 50, .palmDown: 45, .wrist: 70, .fingers: 55])
            .bracing([.pitch, .legIn])
            .resting(.pelvis, x: -0.05, y: Prop.seatHeight, z: 0)
            .resting(.palm, x: -0.28, y: Prop.seatHeight, z: 0.25, heading: overTheSide)
        // The back rounds to bring the chest to the knees, as the hips alone cannot fold so far.
        let tucked: KeyPose = stretched.bent([.pitch: -50, .spine: 42, .neck: 5, .hip: 118, .knee: 135])
            .bracing([.legOut])
        return Movement(keys: [stretched, tucked], props: Prop.chair(front: 0, back: -0.52))
    }

    private static var flatKnee: Movement {
        Movement(keys: [flat(hip: 47, knee: 90), flat(hip: 90, knee: 90)])
    }

    private static var flatBentLeg: Movement {
        Movement(keys: [flat(hip: 24, knee: 45), flat(hip: 112, knee: 45)])
    }

    private static var flatFrog: Movement {
        let keys: [KeyPose] = [
            flat(hip: 24, knee: 45),
            flat(hip: 92, knee: 45),
            flat(hip: 90, knee: 0),
            flat(hip: 45, knee: 0),
            flat(hip: 3, knee: 0),
        ]
        return Movement(keys: keys, playback: .circuit, seconds: 7, iconKey: 3)
    }

    private static var flatStraightLeg: Movement {
        Movement(keys: [flat(hip: 3, knee: 0), flat(hip: 90, knee: 0)])
    }

    private static var hangingKnee: Movement {
        Movement(keys: [hanging(thighs: 0, knee: 0), hanging(thighs: 90, knee: 90)], props: PullUps.bar, camera: 35)
    }

    private static var hangingBentLeg: Movement {
        Movement(keys: [hanging(thighs: 5, knee: 45), hanging(thighs: 110, knee: 45)], props: PullUps.bar, camera: 35)
    }

    private static var hangingFrog: Movement {
        let keys: [KeyPose] = [
            hanging(thighs: 5, knee: 45),
            hanging(thighs: 90, knee: 45),
            hanging(thighs: 90, knee: 0),
            hanging(thighs: 45, knee: 0),
            hanging(thighs: 0, knee: 0),
        ]
        return Movement(keys: keys, props: PullUps.bar, playback: .circuit, seconds: 7, camera: 35, iconKey: 1)
    }

    private static var partialStraightLeg: Movement {
        let keys: [KeyPose] = [hanging(thighs: 45, knee: 0), hanging(thighs: 90, knee: 0)]
        return Movement(keys: keys, props: PullUps.bar, camera: 35, iconKey: 0)
    }

    private static var hangingStraightLeg: Movement {
        Movement(keys: [hanging(thighs: 0, knee: 0), hanging(thighs: 90, knee: 0)], props: PullUps.bar, camera: 35)
    }

    // MARK: Poses

    /// The angle of each leg when the feet are together.
    private static let together: Double = -2.6

    private static let lying: KeyPose = KeyPose()
        .bent([.pitch: -90, .ankle: -22, .legOut: together])
        .bent([.shoulder: -8, .armOut: 10, .elbow: 3, .palmDown: 85])
        .resting(.pelvis, x: 0, z: 0)
        .resting(.chest)
        .resting(.head)
        .resting(.elbow)
        .resting(.palm, x: 0.145, z: 0.29, heading: Vector(1, 0, 0.15))

    private static func flat(hip: Double, knee: Double) -> KeyPose {
        lying.bent([.hip: hip, .knee: knee])
    }

    /// As the thighs rise by that many degrees the pelvis curls under, and the trunk drifts back.
    private static func hanging(thighs: Double, knee: Double) -> KeyPose {
        let pitch: Double = -thighs * 0.22
        let spine: Double = thighs * 0.1
        let hip: Double = thighs * 0.83
        let shoulder: Double = 174 - thighs * 0.14
        return PullUps.longHang.bent([.pitch: pitch, .spine: spine, .hip: hip, .knee: knee, .shoulder: shoulder])
            .bent([.legOut: together])
    }
}
