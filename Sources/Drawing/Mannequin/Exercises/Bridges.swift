import Meshes

enum Bridges {
    static let steps = [
        short,
        straight,
        angled,
        head,
        half,
        full,
        wallWalkDown,
        wallWalkUp,
        closing,
        standToStand,
    ]

    // MARK: Steps

    private static var short: Movement {
        let bottom = onBack.bent([.shoulder: 0, .armOut: 25, .armIn: 65, .elbow: 85, .fingers: 10])
            .touching(.palm, to: .belly)
        let top = bottom.freeing(.pelvis)
            .bent([.pitch: -116, .hip: 0, .knee: 112, .ankle: 0, .neck: 30])
        return Movement(keys: [bottom, top])
    }

    private static var straight: Movement {
        let propped = KeyPose()
            .bent([.pitch: -14, .spine: 8, .hip: 72])
            .bent([.shoulder: -18, .armOut: 7, .elbow: 10, .palmDown: 80, .wrist: 90])
            .resting(.heel, x: 0.88, z: 0.11)
            .resting(.palm, x: -0.17, z: 0.26)
        let bottom = propped.resting(.pelvis)
        let top = propped.bent([.pitch: -66, .spine: 0, .neck: -10, .hip: 0, .ankle: -35, .shoulder: -66, .elbow: 3])
        return Movement(keys: [bottom, top])
    }

    private static var angled: Movement {
        let height = 0.45
        let bottom = handsOverhead(planted, x: -1.02, y: height)
            .bent([.pitch: -85, .hip: 0, .knee: 85])
            .resting(.chest, y: height)
            .resting(.head, y: height)
        let top = arched(handsX: -1.02, handsY: height)
            .bent([.pitch: -62, .spine: -48, .hip: -18, .knee: 48, .shoulder: 170, .elbow: 65])
            .placing(.head, y: 0.68)
        return Movement(keys: [bottom, top], props: Prop.table(x: (-1.3)...(-0.62), height: height))
    }

    private static var head: Movement {
        let top = arched(handsX: -0.88)
        let bottom = top.bent([.pitch: -88, .spine: -50, .knee: 82, .shoulder: 120, .elbow: 105])
            .resting(.head, x: -0.8)
        return Movement(keys: [bottom, top], iconKey: 0)
    }

    private static var half: Movement {
        let ballX = -0.55
        let bottom = handsOverhead(planted)
            .bent([.pitch: -82, .spine: -26, .neck: -15, .hip: 15, .knee: 110])
            .resting(.waist, x: ballX, y: 0.24)
            .withBall(x: ballX)
        let top = arched().withBall(x: ballX)
        return Movement(keys: [bottom, top], iconKey: 0)
    }

    private static var full: Movement {
        Movement(keys: [handsOverhead(onBack), arched()])
    }

    private static var wallWalkDown: Movement {
        Movement(keys: downTheWall, props: wall, playback: .oneWay, seconds: 8, camera: 22, iconKey: 3)
    }

    private static var wallWalkUp: Movement {
        Movement(keys: downTheWall.reversed(), props: wall, playback: .oneWay, seconds: 8, camera: 22, iconKey: 3)
    }

    private static var closing: Movement {
        Movement(keys: dropBack, playback: .oneWay, seconds: 4.5, iconKey: 2)
    }

    private static var standToStand: Movement {
        Movement(keys: dropBack, seconds: 4, iconKey: 3)
    }

    // MARK: From the floor

    private static let planted = feetPlanted(KeyPose().bent([.legOut: 4]))

    private static let onBack = planted.bent([.pitch: -90, .hip: 62, .knee: 130, .ankle: -20])
        .resting(.pelvis)
        .resting(.shoulders, x: -0.82)
        .resting(.head)

    /// `out` is how far the feet have shuffled forward, in metres.
    private static func feetPlanted(_ pose: KeyPose, _ only: Side? = nil, out: Double = 0) -> KeyPose {
        pose.resting(.sole, only, x: 0.135 + out, z: 0.14, heading: Vector(1, 0, 0.1))
    }

    private static func handsOverhead(_ pose: KeyPose, x: Double = -0.95, y: Double = 0) -> KeyPose {
        pose.bent([.shoulder: 135, .armOut: 10, .elbow: 135, .palmDown: 80, .wrist: 90, .shrug: 10, .fingers: 0])
            .resting(.palm, x: x, y: y, z: 0.25)
    }

    private static func arched(handsX: Double = -0.95, handsY: Double = 0) -> KeyPose {
        handsOverhead(planted, x: handsX, y: handsY)
            .bent([.pitch: -78, .spine: -70, .neck: -30, .hip: -26, .knee: 55, .ankle: 0])
            .bent([.shoulder: 188, .armOut: 6, .elbow: 12, .shrug: 18])
    }

    // MARK: From standing

    /// A measure in metres for each side.
    private struct Pair {
        let right: Double
        let left: Double

        subscript(side: Side) -> Double { side == .right ? right : left }
    }

    private static let wallX = -0.8
    private static let wall = [Prop.wall(x: wallX)]

    private static let downTheWall = [
        planted.bent([.armOut: 6, .elbow: 5]).balanced(x: 0.04),
        leaning(0.15).balanced(x: 0.03),
        walking(0.45, hands: Pair(right: 1.38, left: 1.38), feet: Pair(right: 0, left: 0)),
        walking(0.55, hands: Pair(right: 1.15, left: 1.38), feet: Pair(right: 0, left: 0)),
        walking(0.65, hands: Pair(right: 1.15, left: 0.9), feet: Pair(right: 0.14, left: 0)),
        walking(0.78, hands: Pair(right: 0.65, left: 0.9), feet: Pair(right: 0.14, left: 0.25)),
        walking(0.9, hands: Pair(right: 0.65, left: 0.42), feet: Pair(right: 0.25, left: 0.25)),
        walking(1, hands: Pair(right: 0.25, left: 0.42), feet: Pair(right: 0.25, left: 0.25)),
        walking(1, hands: Pair(right: 0.25, left: 0), feet: Pair(right: 0.25, left: 0.25)),
        walking(1.05, hands: Pair(right: 0, left: 0), feet: Pair(right: 0.25, left: 0.25)),
    ]

    private static let dropBack = [
        feetPlanted(Squats.handsOnHips),
        leaning(0.35).bent([.shoulder: 60, .elbow: 110, .wrist: 20]).balanced(x: 0.03),
        leaning(0.7).balanced(x: 0),
        leaning(1).balanced(x: -0.08),
        arched(handsX: -0.85),
    ]

    /// Bent over backward on the feet alone; `depth` runs from 0, upright, to 1, with the hands near the floor.
    private static func leaning(_ depth: Double) -> KeyPose {
        let shoulder = 165 + 22 * depth
        let trunk = planted.bent([.pitch: -68 * depth, .spine: -74 * depth, .neck: -40 * depth])
        let trunkAndLegs = trunk.bent([.hip: -30 * depth, .knee: 66 * depth, .ankle: 28 * depth])
        return trunkAndLegs.bent([.shoulder: shoulder, .armOut: 8, .elbow: 25, .palmDown: 80, .wrist: 70, .shrug: 15])
    }

    /// `hands` are heights on the wall, where 0 is on the floor. `feet` say how far each has shuffled out.
    private static func walking(_ depth: Double, hands: Pair, feet: Pair) -> KeyPose {
        var pose = leaning(depth).bent([.elbow: 45])
        for side in Side.allCases {
            pose = feetPlanted(pose, side, out: feet[side])
            if hands[side] == 0 {
                pose = pose.resting(.palm, side, x: wallX + 0.2, z: 0.25).bent([.elbow: 15], side)
            } else {
                let towardWall = Vector(-1, 0, 0)
                pose = pose.resting(.palm, side, x: wallX, y: hands[side], z: 0.25, facing: towardWall, heading: .down)
            }
        }
        return pose
    }
}
