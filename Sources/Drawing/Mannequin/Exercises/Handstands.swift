import Meshes

enum Handstands {
    static let steps: [Movement] = [
        wallHeadstand,
        crowStand,
        wallHandstand,
        half,
        full,
        close,
        uneven,
        halfOneArm,
        lever,
        oneArm,
    ]

    private static let wallX: Double = 0.28
    private static let wall: [Prop] = [.wall(x: wallX)]
    /// The head comes down between the hands and the wall, and makes a triangle with them.
    private static let crownX: Double = 0.13
    private static let halfwayCrownHeight: Double = 0.14
    private static let hold: Movement.Playback = .thereAndBack(pause: 5)

    // MARK: Steps

    private static var wallHeadstand: Movement {
        let height: Double = 0.04
        let cushion: Prop = .box(low: Vector(0.02, 0, -0.15), high: Vector(0.27, height, 0.15), colour: Prop.accent)
        let tripod: KeyPose = onHands.bent([.shoulder: 95, .armOut: 14, .elbow: 90, .neck: 0, .shrug: 5])
            .resting(.palm, x: -0.11, z: 0.25)
            .resting(.head, x: 0.14, y: height, z: 0)
        let onToes: KeyPose = tripod.bent([.pitch: 135, .spine: 28, .hip: 115, .knee: 35, .toes: 60, .ankle: 0])
            .bracing([.ankle])
            .resting(.toes, x: -0.55, z: 0.08)
        let tucked: KeyPose = tripod.bent([.pitch: 168, .spine: 10, .hip: 115, .knee: 135, .ankle: -35])
            .balanced(x: 0)
        let keys: [KeyPose] = [onToes, tucked, heelsOnWall(tripod).bent([.pitch: 182])]
        return Movement(keys: keys, props: wall + [cushion], playback: hold, seconds: 3.5, camera: -25)
    }

    private static var crowStand: Movement {
        let perched: KeyPose = onHands.bent([.spine: 50, .neck: -58, .hip: 122, .legOut: 18, .shrug: 0, .reach: 10])
            .bracing([.armIn, .shrug, .elbow])
            .resting(.palm, x: 0, z: 0.22)
            .touching(.knee, to: .backOfArm)
        let onToes: KeyPose = perched.resting(.toes, x: -0.38, z: 0.1, heading: nil)
        let squatting: KeyPose = onToes.bent([.pitch: 65, .shoulder: 90, .elbow: 40, .knee: 110, .ankle: 15, .toes: 40])
            .balanced(x: -0.2)
        let onTiptoe: KeyPose = onToes.bent([
            .pitch: 100, .shoulder: 100, .elbow: 56, .knee: 80, .ankle: -15, .toes: 65,
        ])
        .balanced(x: -0.04)
        let lifted: KeyPose = perched.bent([.pitch: 102, .shoulder: 103, .elbow: 60, .knee: 142, .ankle: -40])
            .balanced(x: -0.02)
        return Movement(keys: [squatting, onTiptoe, lifted], playback: hold, seconds: 3)
    }

    /// One leg swings up until the weight is over the hands, and only then does the other leave the floor.
    private static var wallHandstand: Movement {
        let onRightFoot: KeyPose = onHands.resting(.toes, .right, x: -0.33, z: 0.09)
            .bracing([.roll, .turn, .elbow, .legOut])
        let ready: KeyPose = onRightFoot.bent([.pitch: 98, .spine: 35, .shoulder: 130])
            .bent([.hip: 120, .knee: 65, .ankle: 20, .toes: 40], .right)
            .bent([.hip: 75, .knee: 8, .ankle: 15, .toes: 40], .left)
            .resting(.toes, .left, x: -0.88, z: 0.09)
            .placing(.head, x: 0.11)
        let legUp: KeyPose = onRightFoot.bent([.pitch: 138, .spine: 32, .shoulder: 160, .ankle: -30])
            .bent([.hip: 128, .knee: 8, .toes: 55], .right)
            .bent([.hip: -15, .knee: 3], .left)
            .placing(.head, x: 0.14)
            .balanced(x: -0.07)
        let split: KeyPose = onHands.bent([.pitch: 178, .spine: 4, .shoulder: 172, .ankle: -35])
            .bent([.hip: 70, .knee: 3], .right)
            .bent([.hip: -12], .left)
            .balanced(x: 0.02)
        let keys: [KeyPose] = [ready, legUp, split, handstand]
        return Movement(keys: keys, props: wall, playback: hold, seconds: 4, camera: -22, iconCamera: -85)
    }

    private static var half: Movement {
        Movement(keys: [handstand, halfLowered(upsideDown)], props: wall, camera: -5)
    }

    private static var full: Movement {
        Movement(keys: [handstand, lowered(upsideDown)], props: wall, camera: -65)
    }

    /// The hands are further from the wall, to leave the head room beyond the fingers.
    private static var close: Movement {
        let handsTogether: KeyPose = upsideDown.bent([.pitch: 189, .armOut: -9, .armIn: 15])
            .resting(.palm, x: -0.06, z: 0.075, heading: Vector(1, 0, -0.4))
        let bottom: KeyPose = lowered(handsTogether).bent([.shoulder: 105, .armOut: 0, .armIn: 20, .elbow: 95])
            .placing(.elbow, z: 0.2)
        return Movement(keys: [handsTogether.bracing([.elbow]), bottom], props: wall, camera: -62, iconKey: 0)
    }

    private static var uneven: Movement {
        let ballX: Double = -0.04
        let ballOut: Double = 0.33
        let onBall: KeyPose = upsideDown.withBall(x: ballX, z: -ballOut)
            .resting(.palm, .left, x: ballX, y: 2 * Prop.ballRadius, z: ballOut)
            .bent([.fingers: 22], .left)
            .balanced(x: nil, z: 0.02)
        let top: KeyPose = onBall.bent([.shoulder: 115, .armOut: 30, .elbow: 100], .left)
            .bracing([.elbow], .right)
        let bottom: KeyPose = lowered(onBall).bent([.shoulder: 35, .armOut: 30, .elbow: 130], .left)
        return Movement(keys: [top, bottom], props: wall, camera: -70, iconKey: 0)
    }

    private static var halfOneArm: Movement {
        let keys: [KeyPose] = [oneArmTop, onRightArm(halfLowered(upsideDown))]
        return Movement(keys: keys.map(leftArmOut), props: wall, camera: -58)
    }

    private static var lever: Movement {
        let top: KeyPose = leftFingertipsDown(oneArmTop, shoulder: 165, armOut: 12)
        let bottom: KeyPose = leftFingertipsDown(oneArmBottom, shoulder: 135, armOut: 40)
        return Movement(keys: [top, bottom], props: wall, camera: -62)
    }

    private static var oneArm: Movement {
        let keys: [KeyPose] = [oneArmTop, oneArmBottom]
        return Movement(keys: keys.map(leftArmAlongSide), props: wall, camera: -58, iconKey: 0)
    }

    // MARK: On both hands

    private static let onHands: KeyPose = KeyPose()
        .bent([.shoulder: 178, .armOut: 8, .elbow: 4, .palmDown: 85, .wrist: 92, .shrug: 15, .neck: -5])
        .bracing([.neck])
        .resting(.palm, x: 0, z: 0.27)

    private static let upsideDown: KeyPose = heelsOnWall(onHands)

    private static let handstand: KeyPose = upsideDown.bracing([.elbow])

    /// The body leans on the wall in one line, with no arch.
    private static func heelsOnWall(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 187, .ankle: -35, .legOut: -2])
            .bracing([.turn, .spine, .spineSide, .spineTurn, .hip, .knee, .ankle, .legOut, .legIn])
            .resting(.heel, x: wallX, y: nil, facing: .unitX)
    }

    /// Until the head touches the floor.
    private static func lowered(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 183, .shoulder: 85, .armOut: 28, .elbow: 105, .shrug: 6, .wrist: 75])
            .resting(.head, x: crownX)
    }

    private static func halfLowered(_ pose: KeyPose) -> KeyPose {
        lowered(pose)
            .bent([.pitch: 184, .shoulder: 120, .armOut: 25, .elbow: 78, .shrug: 10])
            .resting(.head, x: crownX - 0.03, y: halfwayCrownHeight)
    }

    // MARK: On one hand

    private static let oneArmTop: KeyPose = onRightArm(upsideDown)
        .bent([.armOut: 14], .right)
        .bracing([.elbow], .right)

    private static let oneArmBottom: KeyPose = onRightArm(lowered(upsideDown))

    /// The legs part and the body tips, until its weight is over the hand.
    private static func onRightArm(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.palm)
            .resting(.palm, .right, x: 0, z: 0)
            .bent([.roll: -17, .spineSide: -3, .legOut: 18])
            .bent([.shrug: 2, .palmDown: 0, .wrist: 0], .left)
            .balanced(x: nil, z: -0.025)
    }

    private static func leftArmOut(_ pose: KeyPose) -> KeyPose {
        pose.bent([.shoulder: 10, .armOut: 85, .armIn: -80, .elbow: 6, .palmDown: -80, .fingers: 8], .left)
    }

    private static func leftArmAlongSide(_ pose: KeyPose) -> KeyPose {
        pose.bent([.shoulder: 5, .armOut: 35, .elbow: 8, .fingers: 8], .left)
    }

    private static func leftFingertipsDown(_ pose: KeyPose, shoulder: Double, armOut: Double) -> KeyPose {
        pose.bent([.shoulder: shoulder, .armOut: armOut, .elbow: 4, .shrug: 18, .palmDown: 80, .wrist: 10], .left)
            .bracing([.elbow, .wrist, .wristSide], .left)
            .resting(.fingertips, .left, glides: true)
    }
}
