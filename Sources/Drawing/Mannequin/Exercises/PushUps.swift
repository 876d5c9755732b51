import Meshes

enum PushUps {
    static let steps: [Movement] = [
        wall,
        incline,
        kneeling,
        half,
        full,
        close,
        uneven,
        halfOneArm,
        lever,
        oneArm,
    ]

    /// Of the middle of the chest, when its front is a fist from the floor.
    private static let lowChestHeight: Double = 0.19
    private static let ballTop: Double = 2 * Prop.ballRadius

    // MARK: Steps

    private static var wall: Movement {
        let wallX: Double = 0.76
        let standing: KeyPose = inLine.bent([.pitch: 7, .ankle: 7, .shoulder: 78, .wrist: 95])
            .resting(.sole, x: 0.135, z: 0.08)
            .resting(.palm, x: wallX, y: 1.32, z: 0.29, facing: .unitX, heading: .up)
        let bottom: KeyPose = elbowsBent(standing, out: 0.38).bent([.pitch: 22, .ankle: 22])
            .placing(.head, x: wallX - 0.14)
        return Movement(keys: [lockedOut(standing), bottom], props: [.wall(x: wallX)], camera: -22)
    }

    /// The feet are far enough back for the chest, not the belly, to come to the edge.
    private static var incline: Movement {
        let edgeX: Double = 1.01
        let height: Double = 0.75
        let leaning: KeyPose = onToes.bent([.pitch: 36, .toes: 26, .shoulder: 72, .wrist: 50])
            .resting(.palm, x: edgeX + 0.07, y: height, z: 0.31)
        let bottom: KeyPose = elbowsBent(leaning, out: 0.39).bent([.pitch: 54, .toes: 44])
            .placing(.chest, y: height + 0.15)
        let table: [Prop] = Prop.table(x: edgeX...(edgeX + 0.6), height: height)
        return Movement(keys: [lockedOut(leaning), bottom], props: table, camera: -12, iconKey: 0)
    }

    private static var kneeling: Movement {
        let onKnees: KeyPose = inLine.bent([.pitch: 54, .shoulder: 54, .knee: 75, .ankle: -30])
            .resting(.knee, x: 0, z: 0.075)
            .resting(.palm, x: 0.77, z: 0.3)
        let bottom: KeyPose = lowered(onKnees, chestHeight: 0.205).bent([.pitch: 80, .knee: 52])
        return Movement(keys: [lockedOut(onKnees), bottom], iconKey: 0)
    }

    private static var half: Movement {
        let overBall: KeyPose = plank.withBall(x: 0.88)
        return Movement(keys: [lockedOut(overBall), hipsOnBall(overBall, elbowsOut: 0.37)])
    }

    private static var full: Movement {
        Movement(keys: [lockedOut(plank), lowered(plank)], iconKey: 0)
    }

    private static var close: Movement {
        let handsTogether: KeyPose = onToes.bent([.armOut: -8, .armIn: 15])
            .resting(.palm, x: 1.23, z: 0.085, heading: Vector(1, 0, -0.15))
        let bottom: KeyPose = lowered(handsTogether, chestHeight: 0.18, elbowsOut: 0.22)
            .bent([.shoulder: -5, .armOut: 8, .armIn: 25, .elbow: 130, .reach: -12])
        let top: KeyPose = lockedOut(handsTogether).placing(.chest, y: 0.555)
        return Movement(keys: [top, bottom], camera: 55, iconKey: 0)
    }

    private static var uneven: Movement {
        let ballX: Double = 1.27
        let ballOut: Double = 0.3
        let onBall: KeyPose = plank.withBall(x: ballX, z: -ballOut)
            .resting(.palm, .left, x: ballX, y: ballTop, z: ballOut)
            .bent([.shoulder: 20, .armOut: 30, .elbow: 100, .fingers: 22], .left)
            .placing(.chest, z: 0)
        let bottom: KeyPose = elbowsBent(onBall, out: 0.39).bent([.pitch: 82])
            .bent([.shoulder: -40, .elbow: 140], .left)
            .placing(.chest, y: 0.31, z: 0)
        return Movement(keys: [lockedOut(onBall, .right), bottom], camera: 60, iconKey: 0)
    }

    private static var halfOneArm: Movement {
        let overBall: KeyPose = onRightArm.withBall(x: 0.85, z: 0.05)
        let keys: [KeyPose] = [lockedOut(overBall, .right), hipsOnBall(overBall, elbowsOut: 0.36)]
        return Movement(keys: keys.map(leftHandBehind), camera: 40)
    }

    private static var lever: Movement {
        let halfway: KeyPose = loweredOnRightArm(chestHeight: 0.39).bent([.pitch: 79, .shoulder: 25, .elbow: 85])
        let keys: [KeyPose] = [
            leftHandOnBall(lockedOut(onRightArm, .right), out: 0.63, armOut: 55),
            leftHandOnBall(halfway, out: 0.72, armOut: 76),
            leftHandOnBall(loweredOnRightArm(), out: 0.735, armOut: 94),
        ]
        return Movement(keys: keys, camera: 65, iconKey: 0)
    }

    private static var oneArm: Movement {
        let keys: [KeyPose] = [lockedOut(onRightArm, .right), loweredOnRightArm()]
        return Movement(keys: keys.map(leftHandBehind), camera: 40, iconKey: 0)
    }

    // MARK: On both hands

    /// One line from the head down, with level shoulders.
    private static let inLine: KeyPose = KeyPose()
        .bent([.shoulder: 70, .armOut: 9, .elbow: 4, .palmDown: 80, .wrist: 88, .neck: -6])
        .bracing([.turn, .spine, .spineSide, .spineTurn, .neck, .shrug, .hip, .knee])

    private static let onToes: KeyPose = inLine.bent([.pitch: 70, .toes: 60, .ankle: 10])
        .bracing([.ankle])
        .resting(.toes, x: 0, z: 0.075)

    private static let plank: KeyPose = onToes.resting(.palm, x: 1.26, z: 0.3)

    private static func lockedOut(_ pose: KeyPose, _ only: Side? = nil) -> KeyPose {
        pose.bracing([.elbow], only)
    }

    /// The elbows are `out` metres from the middle.
    private static func elbowsBent(_ pose: KeyPose, out: Double) -> KeyPose {
        pose.bent([.shoulder: -10, .armOut: 38, .elbow: 120, .reach: -8, .wrist: 65])
            .placing(.elbow, z: out)
    }

    private static func lowered(
        _ pose: KeyPose,
        chestHeight: Double = lowChestHeight,
        elbowsOut: Double = 0.37
    ) -> KeyPose {
        elbowsBent(pose, out: elbowsOut)
            .bent([.pitch: 87])
            .placing(.chest, y: chestHeight)
    }

    private static func hipsOnBall(_ pose: KeyPose, elbowsOut: Double) -> KeyPose {
        elbowsBent(pose, out: elbowsOut)
            .bent([.pitch: 77, .shoulder: 30, .armOut: 30, .elbow: 80, .reach: -3])
            .resting(.pelvis, y: ballTop)
    }

    // MARK: On one hand

    /// How far the chest moves toward the working hand, to bring the weight between it and the feet.
    private static let chestShift: Double = 0.07

    private static let onRightArm: KeyPose = onToes.bent([.legOut: 13, .armOut: -3])
        .bracing([.ankleIn])
        .resting(.toes, .right, x: -0.025, z: 0.3, heading: nil)
        .resting(.toes, .left, x: 0.01, z: 0.3, heading: nil)
        .resting(.palm, .right, x: 1.2, z: 0.25)
        .placing(.chest, z: chestShift)

    private static func loweredOnRightArm(chestHeight: Double = lowChestHeight) -> KeyPose {
        lowered(onRightArm, elbowsOut: 0.37)
            .bent([.armOut: 15, .armIn: 20, .elbow: 130, .reach: 0])
            .placing(.chest, y: chestHeight, z: chestShift)
    }

    /// The back of the hand lies on the small of the back.
    private static func leftHandBehind(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.elbow, only: .left)
            .bent([.reach: -10, .shoulder: -18, .armOut: 14, .armIn: 85, .elbow: 80], .left)
            .bent([.palmDown: 0, .wrist: 0, .fingers: 12], .left)
            .bracing([.palmDown, .wrist, .wristSide], .left)
            .touching(.palm, .left, to: .sacrum)
    }

    /// The ball is `out` metres to the left.
    private static func leftHandOnBall(_ pose: KeyPose, out: Double, armOut: Double) -> KeyPose {
        let ballX: Double = 1.3
        return pose.freeing(.elbow, only: .left)
            .withBall(x: ballX, z: -out)
            .bent([.reach: 0, .shoulder: 80, .armOut: armOut, .armIn: 0, .elbow: 4], .left)
            .bent([.palmDown: 0, .wrist: 90 - armOut, .fingers: 22], .left)
            .bracing([.elbow], .left)
            .resting(.palm, .left, x: ballX, y: ballTop, z: out, heading: .unitZ, glides: true)
    }
}
