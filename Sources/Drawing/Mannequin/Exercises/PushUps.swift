import Meshes

enum PushUps {
    private static let armsStraight = KeyPose().bent([
        .shoulder: 70, .armOut: 6, .elbow: 4, .palmDown: 80, .wrist: 85, .neck: -8,
    ])
    private static let onToes = armsStraight.bent([.pitch: 70, .toes: 72, .ankle: 5]).resting(.toes, x: 0, z: 0.06)
    private static let plank = onToes.resting(.palm, x: 1.29, z: 0.25)

    private static func lowered(_ pose: KeyPose, pitch: Double = 86, chest: Double = 0.185) -> KeyPose {
        pose.bent([.pitch: pitch, .shoulder: -25, .armOut: 38, .elbow: 120, .reach: -8, .neck: -18]).placing(
            .chest, y: chest)
    }

    private static func halfLowered(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 78, .shoulder: 15, .armOut: 32, .elbow: 85]).resting(.pelvis, y: 0.24)
    }

    private static func oneArmed(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.palm).resting(.palm, .right, x: 1.25, z: 0.12).resting(.toes, x: 0, z: 0.2).bent([.legOut: 7])
            .placing(.chest, y: pose.contacts.first { $0.spot == .chest }?.target[1], z: 0)
    }

    private static func handBehind(_ pose: KeyPose) -> KeyPose {
        oneArmed(pose).bent([.shoulder: -45, .armOut: 20, .armIn: 85, .elbow: 85, .palmDown: 0, .wrist: 0], .left)
            .touching(.palm, .left, to: .loin)
    }

    private static let wall = armsStraight.bent([.pitch: 10, .ankle: 10, .shoulder: 88]).resting(
        .sole, x: 0.135, z: 0.06
    )
    .resting(.palm, x: 0.84, y: 1.3, z: 0.25, facing: Vector(1, 0, 0), heading: .up)
    private static let incline = onToes.bent([.pitch: 27, .toes: 30, .shoulder: 65, .wrist: 50]).resting(
        .palm, x: 1.03, y: 0.9, z: 0.26)
    private static let kneeling = armsStraight.bent([.pitch: 54, .shoulder: 54, .knee: 70, .ankle: -30])
        .resting(.knee, x: 0, z: 0.07).resting(.palm, x: 0.8, z: 0.25)
    private static let close = onToes.bent([.armOut: -10, .armIn: 20]).resting(
        .palm, x: 1.3, z: 0.08, heading: Vector(1, 0, -0.5))
    private static let uneven = plank.withBall(x: 1.27, z: -0.25).resting(.palm, .left, x: 1.27, y: 0.24, z: 0.25)
        .bent([.shoulder: 20, .armOut: 30, .elbow: 100], .left)

    private static func lever(_ pose: KeyPose, out: Double, degrees: Double) -> KeyPose {
        oneArmed(pose).withBall(x: 1.33, z: -out).bent(
            [.shoulder: 85, .armOut: degrees, .elbow: 2, .palmDown: 0, .wrist: 20], .left
        )
        .resting(.palm, .left, x: 1.33, y: 0.24, z: out, heading: Vector(0, 0, 1), glides: true)
    }

    static let steps = [
        Movement(
            keys: [
                wall,
                wall.bent([.pitch: 25, .ankle: 25, .shoulder: 15, .armOut: 35, .elbow: 110]).placing(.head, x: 0.72),
            ],
            props: [.wall(x: 0.84)], camera: -22),
        Movement(
            keys: [incline, lowered(incline, pitch: 43, chest: 1.05)], props: Prop.table(x: 0.97...1.55, height: 0.9),
            camera: -12, iconKey: 0),
        Movement(keys: [kneeling, lowered(kneeling, pitch: 80)], iconKey: 0),
        Movement(keys: [plank.withBall(x: 0.9), halfLowered(plank.withBall(x: 0.9))]),
        Movement(keys: [plank, lowered(plank)], iconKey: 0),
        Movement(
            keys: [
                close,
                lowered(close, pitch: 83, chest: 0.24).bent([
                    .shoulder: 0, .armOut: 25, .armIn: 45, .elbow: 130, .palmDown: 60, .reach: 5,
                ]),
            ], camera: 50,
            iconKey: 0),
        Movement(
            keys: [uneven, lowered(uneven, pitch: 81, chest: 0.33).bent([.shoulder: -45, .elbow: 145], .left)],
            camera: 60, iconKey: 0),
        Movement(keys: [plank, halfLowered(plank)].map { handBehind($0).withBall(x: 0.9) }, camera: 45),
        Movement(
            keys: [lever(plank, out: 0.69, degrees: 55), lever(lowered(plank), out: 0.81, degrees: 92)], camera: 70,
            iconKey: 0),
        Movement(keys: [plank, lowered(plank)].map(handBehind), camera: 45, iconKey: 0),
    ]
}
