import Meshes

enum Bridges {
    private static let planted = KeyPose().bent([.legOut: 4]).resting(
        .sole, x: 0.135, z: 0.14, heading: Vector(1, 0, 0.1))
    private static let onBack = planted.bent([.pitch: -90, .hip: 62, .knee: 130, .ankle: -20]).resting(.pelvis).resting(
        .shoulders, x: -0.82
    ).resting(.head)
    private static let handsOnBelly = onBack.bent([.shoulder: 0, .armOut: 25, .armIn: 65, .elbow: 85, .fingers: 10])
        .touching(.palm, to: .belly)

    private static func handsOverhead(_ pose: KeyPose, x: Double = -0.95, y: Double = 0) -> KeyPose {
        pose.bent([.shoulder: 135, .armOut: 10, .elbow: 135, .palmDown: 80, .wrist: 90, .shrug: 10, .fingers: 0])
            .resting(.palm, x: x, y: y, z: 0.25)
    }

    private static func arched(x: Double = -0.95, y: Double = 0) -> KeyPose {
        handsOverhead(planted, x: x, y: y)
            .bent([
                .pitch: -78, .spine: -70, .neck: -30, .hip: -26, .knee: 55, .ankle: 0, .shoulder: 188, .armOut: 6,
                .elbow: 12, .shrug: 18,
            ])
    }

    private static let sitting = KeyPose().bent([
        .pitch: -14, .spine: 8, .hip: 72, .shoulder: -18, .armOut: 7, .elbow: 10, .palmDown: 80, .wrist: 90,
    ])
    .resting(.heel, x: 0.88, z: 0.11).resting(.palm, x: -0.17, z: 0.26)

    /// Bent over backward on the feet alone; `depth` runs from 0, upright, to 1, with the hands near the floor.
    private static func leaning(_ depth: Double) -> KeyPose {
        planted.bent([
            .pitch: -68 * depth, .spine: -74 * depth, .neck: -40 * depth, .hip: -30 * depth, .knee: 66 * depth,
            .ankle: 28 * depth,
        ])
        .bent([.shoulder: 165 + 22 * depth, .armOut: 8, .elbow: 25, .palmDown: 80, .wrist: 70, .shrug: 15])
    }

    private static let wall = -0.8

    /// Heights of the hands on the wall, and how far each foot has shuffled out.
    private static func walking(_ depth: Double, hands: (Double, Double), feet: (Double, Double)) -> KeyPose {
        var pose = leaning(depth).bent([.elbow: 45])
        for (side, height, out) in [(Side.right, hands.0, feet.0), (.left, hands.1, feet.1)] {
            pose = pose.resting(.sole, side, x: 0.135 + out, z: 0.14, heading: Vector(1, 0, 0.1))
            pose =
                height == 0
                ? pose.resting(.palm, side, x: wall + 0.2, z: 0.25).bent([.elbow: 15], side)
                : pose.resting(.palm, side, x: wall, y: height, z: 0.25, facing: Vector(-1, 0, 0), heading: .down)
        }
        return pose
    }

    private static let walkDown = [
        planted.bent([.armOut: 6, .elbow: 5]).balanced(x: 0.04), leaning(0.15).balanced(x: 0.03),
        walking(0.45, hands: (1.38, 1.38), feet: (0, 0)), walking(0.55, hands: (1.15, 1.38), feet: (0, 0)),
        walking(0.65, hands: (1.15, 0.9), feet: (0.14, 0)), walking(0.78, hands: (0.65, 0.9), feet: (0.14, 0.25)),
        walking(0.9, hands: (0.65, 0.42), feet: (0.25, 0.25)), walking(1, hands: (0.25, 0.42), feet: (0.25, 0.25)),
        walking(1, hands: (0.25, 0), feet: (0.25, 0.25)), walking(1.05, hands: (0, 0), feet: (0.25, 0.25)),
    ]
    private static let dropBack = [
        Squats.handsOnHips.resting(.sole, x: 0.135, z: 0.14, heading: Vector(1, 0, 0.1)),
        leaning(0.35).bent([.shoulder: 60, .elbow: 110, .wrist: 20]).balanced(x: 0.03), leaning(0.7).balanced(x: 0),
        leaning(1).balanced(x: -0.08), arched(x: -0.85),
    ]

    static let steps = [
        Movement(keys: [
            handsOnBelly,
            handsOnBelly.freeing(.pelvis).bent([.pitch: -116, .hip: 0, .knee: 112, .ankle: 0, .neck: 30]),
        ]),
        Movement(
            keys: [
                sitting.resting(.pelvis),
                sitting.bent([.pitch: -66, .spine: 0, .hip: 0, .ankle: -35, .shoulder: -66, .elbow: 3, .neck: -10]),
            ]),
        Movement(
            keys: [
                handsOverhead(planted, x: -1.02, y: 0.45).bent([.pitch: -85, .hip: 0, .knee: 85]).resting(
                    .chest, y: 0.45
                ).resting(.head, y: 0.45),
                arched(x: -1.02, y: 0.45).bent([
                    .pitch: -62, .spine: -48, .hip: -18, .knee: 48, .shoulder: 170, .elbow: 65,
                ]).placing(.head, y: 0.68),
            ], props: Prop.table(x: -1.3 ... -0.62, height: 0.45)),
        Movement(
            keys: [
                arched(x: -0.88).bent([.pitch: -88, .spine: -50, .knee: 82, .shoulder: 120, .elbow: 105]).resting(
                    .head, x: -0.8), arched(x: -0.88),
            ], iconKey: 0),
        Movement(
            keys: [
                handsOverhead(planted).bent([.pitch: -82, .spine: -26, .neck: -15, .hip: 15, .knee: 110]).resting(
                    .waist, x: -0.55, y: 0.24), arched(),
            ].map { $0.withBall(x: -0.55) }, iconKey: 0),
        Movement(keys: [handsOverhead(onBack), arched()]),
        Movement(keys: walkDown, props: [.wall(x: wall)], playback: .oneWay, seconds: 8, camera: 22, iconKey: 3),
        Movement(
            keys: walkDown.reversed(), props: [.wall(x: wall)], playback: .oneWay, seconds: 8, camera: 22, iconKey: 3),
        Movement(keys: dropBack, playback: .oneWay, seconds: 4.5, iconKey: 2),
        Movement(keys: dropBack, seconds: 4, iconKey: 3),
    ]
}
