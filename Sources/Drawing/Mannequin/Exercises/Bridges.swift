import Meshes

enum Bridges {
    static let steps: [Movement] = [
        short,
        straight,
        angled,
        head,
        half,
        full,
        WallWalk.down,
        WallWalk.up,
        DropBack.closing,
        DropBack.standToStand,
    ]

    // MARK: Steps

    private static var short: Movement {
        let bottom: KeyPose = armsAtSides(onBack)
        let top: KeyPose = bottom.freeing(.pelvis)
            .bent([.pitch: -117, .hip: 0, .knee: 112, .ankle: 0, .neck: 36, .shoulder: -32])
        return Movement(keys: [bottom, top])
    }

    private static var straight: Movement {
        let propped: KeyPose = KeyPose()
            .bent([.pitch: -24, .spine: 10, .neck: 6, .hip: 74, .knee: 6, .ankle: -5])
            .bent([.shoulder: -22, .armOut: 7, .elbow: 10, .palmDown: 80, .wrist: 90])
            .bracing([.ankle])
            .resting(.heel, x: 0.88, z: 0.08)
            .resting(.palm, x: -0.2, z: 0.25, heading: Vector(1, 0, 0.2))
        let bottom: KeyPose = propped.resting(.pelvis)
        let top: KeyPose = propped.bent([.pitch: -66, .spine: 0, .neck: 0, .hip: 0, .knee: 0, .ankle: -35])
            .bent([.shoulder: -60, .elbow: 4])
        return Movement(keys: [bottom, top])
    }

    private static var angled: Movement {
        let height: Double = Prop.seatHeight
        let bottom: KeyPose = handsOverhead(planted, x: -1.02, y: height)
            .bent([.pitch: -85, .hip: 0, .knee: 85])
            .resting(.chest, y: height)
            .resting(.head, y: height)
        let top: KeyPose = arched(handsX: -1.02, handsY: height)
            .bent([.pitch: -62, .spine: -48, .hip: -18, .knee: 48, .shoulder: 170, .elbow: 65])
            .placing(.head, y: 0.68)
        return Movement(keys: [bottom, top], props: Prop.table(x: (-1.3)...(-0.62), height: height))
    }

    private static var head: Movement {
        let bottom: KeyPose = arched().bent([.pitch: -92, .spine: -54, .knee: 82, .shoulder: 125, .elbow: 105])
            .resting(.head, x: -0.8)
        return Movement(keys: [fullArch, bottom])
    }

    private static var half: Movement {
        let ballX: Double = -0.5
        let bottom: KeyPose = handsOverhead(planted)
            .bent([.pitch: -80, .spine: -26, .neck: -5, .hip: 22, .knee: 118])
            .resting(.waist, x: ballX, y: 2 * Prop.ballRadius, z: 0)
            .withBall(x: ballX)
        let top: KeyPose = fullArch.withBall(x: ballX)
        return Movement(keys: [bottom, top], iconKey: 0)
    }

    private static var full: Movement {
        Movement(keys: [readyToPress, fullArch])
    }

    // MARK: Poses

    /// Where the palms are in an arch, with the ankles at 0.
    static let archHandsX: Double = -0.9
    /// Hands that turn out a little spare the wrists, and let the arms straighten.
    static let fingersToFeet: Vector = Vector(1, 0, 0.25)

    static let planted: KeyPose = feetPlanted(KeyPose().bent([.legOut: 4]))

    static let onBack: KeyPose = planted.bent([.pitch: -90, .hip: 66, .knee: 136, .ankle: -20])
        .resting(.pelvis)
        .resting(.shoulders, x: -0.77)
        .resting(.head)

    static let readyToPress: KeyPose = handsOverhead(onBack).bent([.shoulder: 145, .elbow: 150, .wrist: 70])

    /// The legs push the shoulders over the hands, or the wrists would not let the arms straighten.
    static let fullArch: KeyPose = arched()
        .bent([.knee: 40, .shoulder: 196, .elbow: 4])
        .bracing([.elbow])

    /// `x` is the ankle's.
    static func feetPlanted(_ pose: KeyPose, _ only: Side? = nil, x: Double = 0) -> KeyPose {
        pose.resting(.sole, only, x: 0.135 + x, z: 0.14, heading: Vector(1, 0, 0.1))
    }

    static func arched(handsX: Double = archHandsX, handsY: Double = 0) -> KeyPose {
        handsOverhead(planted, x: handsX, y: handsY)
            .bent([.pitch: -77, .spine: -72, .neck: -22, .hip: -28, .knee: 48, .ankle: 0])
            .bent([.shoulder: 192, .armOut: 14, .elbow: 6, .shrug: 18])
    }

    /// Bent over backward on the feet alone; `depth` runs from 0, upright, to 1, with the hands near the floor.
    static func leaning(_ depth: Double) -> KeyPose {
        let shoulder: Double = 165 + 22 * depth
        return planted.bent([.pitch: -62 * depth, .spine: -74 * depth, .neck: -35 * depth])
            .bent([.hip: -30 * depth, .knee: 66 * depth, .ankle: 34 * depth])
            .bent([.shoulder: shoulder, .armOut: 22, .elbow: 25, .palmDown: 80, .wrist: 60, .shrug: 15])
    }

    private static func armsAtSides(_ pose: KeyPose) -> KeyPose {
        pose.bent([.shoulder: -8, .armOut: 12, .elbow: 6, .palmDown: 85])
            .resting(.elbow)
            .resting(.palm, x: -0.195, z: 0.31, heading: Vector(1, 0, 0.2))
    }

    private static func handsOverhead(_ pose: KeyPose, x: Double = archHandsX, y: Double = 0) -> KeyPose {
        pose.bent([.shoulder: 135, .armOut: 10, .elbow: 135, .palmDown: 80, .wrist: 90, .shrug: 10, .fingers: 0])
            .resting(.palm, x: x, y: y, z: 0.25, heading: fingersToFeet)
    }
}
