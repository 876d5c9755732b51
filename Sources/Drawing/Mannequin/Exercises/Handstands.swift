import Meshes

enum Handstands {
    private static let wallX = 0.3
    private static let wall = [Prop.wall(x: wallX)]
    private static let hold = Movement.Playback.thereAndBack(pause: 5)

    private static let onHands = KeyPose().bent([
        .shoulder: 174, .armOut: 6, .elbow: 4, .palmDown: 85, .wrist: 88, .shrug: 15, .neck: -12,
    ])
    .resting(.palm, x: 0, z: 0.25)

    private static func upright(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.toes).bent([.pitch: 188, .spine: -8, .hip: -3, .knee: 0, .ankle: -30, .toes: 0, .legOut: -1.5])
            .resting(.heel, x: wallX, y: nil, facing: Vector(1, 0, 0))
    }

    private static let handstand = upright(onHands)

    private static func lowered(_ pose: KeyPose, crown: Double = 0) -> KeyPose {
        pose.bent([
            .pitch: 184, .shoulder: crown > 0 ? 125 : 98, .armOut: 22, .elbow: crown > 0 ? 75 : 100, .shrug: 6,
            .neck: -4,
        ])
        .resting(.head, x: crown > 0 ? nil : 0.14, y: crown)
    }

    private static func oneArmed(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.palm).resting(.palm, .right, x: 0, z: 0.16).bent([.legOut: 12]).bent([.armOut: 2], .right)
            .placing(.pelvis, z: 0.06)
            .bent([.shoulder: 120, .armOut: 72, .elbow: 5, .palmDown: 0, .wrist: 0, .shrug: 4], .left)
    }

    private static func levered(_ pose: KeyPose, shoulder: Double) -> KeyPose {
        oneArmed(pose).bent([.shoulder: shoulder, .armOut: 14, .elbow: 2, .palmDown: 80], .left).resting(
            .fingertips, .left, glides: true)
    }

    private static let headstand = onHands.bent([.shoulder: 95, .armOut: 14, .elbow: 90, .neck: 0, .shrug: 5])
        .resting(.palm, x: -0.14, z: 0.24).resting(.head, x: 0.11, y: 0.04, z: 0)
    private static let crow = onHands.bent([
        .shoulder: 85, .elbow: 45, .shrug: 0, .spine: 42, .neck: -50, .hip: 132, .legOut: 28, .knee: 140,
    ])
    .resting(.palm, x: 0, z: 0.21)
    private static let kick = onHands.bent([
        .pitch: 125, .spine: 12, .shoulder: 140, .toes: 50, .hip: 105, .knee: 55, .ankle: 15,
    ])
    .resting(.toes, .right, x: -0.62, z: 0.09)
    private static let close = handstand.bent([.armOut: -10, .armIn: 15]).resting(
        .palm, x: -0.17, z: 0.08, heading: Vector(1, 0, -0.3))
    private static let uneven = handstand.withBall(x: -0.03, z: -0.3).resting(.palm, .left, x: -0.03, y: 0.24, z: 0.3)
        .bent([.shoulder: 115, .armOut: 25, .elbow: 100], .left)

    static let steps = [
        Movement(
            keys: [
                headstand.bent([.pitch: 128, .spine: 25, .neck: -15, .hip: 115, .knee: 65, .toes: 60, .ankle: 15])
                    .resting(.toes, x: -0.65, z: 0.08),
                headstand.bent([.pitch: 168, .spine: 10, .hip: 120, .knee: 135, .ankle: -25]), upright(headstand),
            ], props: wall + [.box(Vector(-0.02, 0, -0.15), Vector(0.27, 0.04, 0.15), Prop.accent)], playback: hold,
            seconds: 3, camera: -35),
        Movement(
            keys: [
                crow.bent([.pitch: 55, .toes: 45, .ankle: 25]).resting(.toes, x: -0.36, z: 0.1),
                crow.bent([.pitch: 88, .shoulder: 80, .elbow: 70, .ankle: -35]).touching(.knee, to: .backOfArm)
                    .balanced(x: -0.03),
            ], playback: hold),
        Movement(
            keys: [
                kick.bent([.hip: 70, .knee: 8], .left).resting(.toes, .left, x: -1.02, z: 0.09),
                kick.freeing(.toes).bent([
                    .pitch: 160, .spine: 0, .shoulder: 160, .ankle: -25, .toes: 0, .hip: 85, .knee: 20,
                ]).bent([.hip: -8, .knee: 5], .left),
                handstand,
            ], props: wall, playback: hold, camera: -35),
        Movement(keys: [handstand, lowered(handstand, crown: 0.13)], props: wall, camera: -28),
        Movement(keys: [handstand, lowered(handstand)], props: wall, camera: -28),
        Movement(
            keys: [close, lowered(close, crown: 0.04).bent([.shoulder: 105, .armOut: 0, .armIn: 15, .elbow: 90])],
            props: wall,
            camera: -65, iconKey: 0),
        Movement(
            keys: [uneven, lowered(uneven).bent([.shoulder: 45, .armOut: 25, .elbow: 148], .left)], props: wall,
            camera: -70, iconKey: 0),
        Movement(keys: [handstand, lowered(handstand, crown: 0.15)].map(oneArmed), props: wall, camera: -65),
        Movement(
            keys: [levered(handstand, shoulder: 140), levered(lowered(handstand), shoulder: 115)], props: wall,
            camera: -45),
        Movement(keys: [handstand, lowered(handstand)].map(oneArmed), props: wall, camera: -65, iconKey: 0),
    ]
}
