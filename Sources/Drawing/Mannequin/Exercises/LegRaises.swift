import Meshes

enum LegRaises {
    static let steps = [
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
        let seatHeight = 0.45
        let stretched = KeyPose()
            .bent([.pitch: -42, .spine: 14, .neck: 18, .hip: 26, .ankle: -20, .legOut: -1.5])
            .bent([.shoulder: -22, .armOut: 8, .elbow: 40, .palmDown: 80, .wrist: 70])
            .resting(.pelvis, x: -0.08, y: seatHeight, z: 0)
            .resting(.palm, x: -0.2, y: seatHeight, z: 0.22)
        let tucked = stretched.bent([.pitch: -32, .spine: 20, .hip: 108, .knee: 120])
        return Movement(keys: [stretched, tucked], props: Prop.chair(front: 0, back: -0.5))
    }

    private static var flatKnee: Movement {
        Movement(keys: [flat(hip: 47, knee: 90), flat(hip: 90, knee: 90)])
    }

    private static var flatBentLeg: Movement {
        Movement(keys: [flat(hip: 23, knee: 45), flat(hip: 108, knee: 45)])
    }

    private static var flatFrog: Movement {
        let keys = [
            flat(hip: 23, knee: 45),
            flat(hip: 105, knee: 45),
            flat(hip: 90, knee: 0),
            flat(hip: 45, knee: 0),
            flat(hip: 1, knee: 0),
        ]
        return Movement(keys: keys, playback: .circuit, seconds: 7, iconKey: 3)
    }

    private static var flatStraightLeg: Movement {
        Movement(keys: [flat(hip: 1, knee: 0), flat(hip: 90, knee: 0)])
    }

    private static var hangingKnee: Movement {
        Movement(keys: [hanging(thighs: 0, knee: 0), hanging(thighs: 90, knee: 90)], props: PullUps.bar, camera: 35)
    }

    private static var hangingBentLeg: Movement {
        Movement(keys: [hanging(thighs: 5, knee: 45), hanging(thighs: 110, knee: 45)], props: PullUps.bar, camera: 35)
    }

    private static var hangingFrog: Movement {
        let keys = [
            hanging(thighs: 5, knee: 45),
            hanging(thighs: 110, knee: 45),
            hanging(thighs: 90, knee: 0),
            hanging(thighs: 45, knee: 0),
            hanging(thighs: 0, knee: 0),
        ]
        return Movement(keys: keys, props: PullUps.bar, playback: .circuit, seconds: 7, camera: 35, iconKey: 2)
    }

    private static var partialStraightLeg: Movement {
        let keys = [hanging(thighs: 45, knee: 0), hanging(thighs: 90, knee: 0)]
        return Movement(keys: keys, props: PullUps.bar, camera: 35, iconKey: 0)
    }

    private static var hangingStraightLeg: Movement {
        Movement(keys: [hanging(thighs: 0, knee: 0), hanging(thighs: 90, knee: 0)], props: PullUps.bar, camera: 35)
    }

    // MARK: Poses

    private static let lying = KeyPose()
        .bent([.pitch: -90, .ankle: -22, .legOut: -1.5])
        .bent([.shoulder: -8, .armOut: 10, .elbow: 3, .palmDown: 85])
        .resting(.pelvis, x: 0, z: 0)
        .resting(.chest)
        .resting(.head)
        .resting(.palm, x: 0.145, z: 0.29, heading: Vector(1, 0, 0.15))

    private static func flat(hip: Double, knee: Double) -> KeyPose {
        lying.bent([.hip: hip, .knee: knee])
    }

    /// As the thighs rise by that many degrees the pelvis curls under, and the trunk drifts back.
    private static func hanging(thighs: Double, knee: Double) -> KeyPose {
        let pitch = -thighs * 0.22
        let spine = thighs * 0.1
        let hip = thighs * 0.8
        let shoulder = 174 - thighs * 0.14
        return PullUps.longHang.bent([.pitch: pitch, .spine: spine, .hip: hip, .knee: knee, .shoulder: shoulder])
    }
}
