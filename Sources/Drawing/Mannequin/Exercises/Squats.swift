import Meshes

enum Squats {
    static let steps: [Movement] = [
        shoulderstand,
        jackknife,
        supported,
        half,
        full,
        close,
        uneven,
        halfOneLeg,
        assistedOneLeg,
        oneLeg,
    ]

    // MARK: Steps

    /// The shoulders roll under to keep the neck off the floor. The hands prop the trunk, and only the legs move.
    private static var shoulderstand: Movement {
        let top: KeyPose = KeyPose()
            .bent([.pitch: -186, .spine: 41, .neck: 74, .hip: -4, .legOut: -2, .ankle: -25])
            .bent([
                .shoulder: -50, .armOut: 4, .armIn: 15, .elbow: 112, .palmDown: -85, .wrist: 30, .reach: -14, .shrug: 6,
            ])
            .resting(.shoulderJoint, x: 0)
            .resting(.head)
            .resting(.elbow, z: 0.2)
            .bracing([.reach, .legOut])
            .touching(.palm, to: .backOfRibs)
            .touching(.fingertips, to: .backOfWaist)
        let bottom: KeyPose = top.bent([.hip: 126, .knee: 122, .legOut: 2])
        return Movement(keys: [top, bottom], camera: -15, iconKey: 0)
    }

    /// The chair is far enough away for the arms to pass over the knees without the elbows winging out.
    private static var jackknife: Movement {
        let top: KeyPose = standing.unbalanced()
            .resting(.palm, x: 0.62, y: Prop.seatHeight, z: 0.19)
            .bent([.pitch: 78, .spine: 6, .neck: -12, .hip: 82, .knee: 3])
            .bent([.shoulder: 100, .palmDown: 85, .wrist: 72, .fingers: 0])
        let bottom: KeyPose = deep(top)
            .bent([.pitch: 30, .spine: 18, .hip: 136, .knee: 142, .ankle: 38])
            .bent([.shoulder: 85, .armOut: 8, .armIn: 15, .elbow: 40, .palmDown: 70, .wrist: 15])
        return Movement(keys: [top, bottom], props: Prop.chair(front: 0.52, back: 0.98), camera: -10, iconKey: 0)
    }

    /// An upright back puts the weight behind the heels, which takes a rail to pull on.
    private static var supported: Movement {
        let rail: Vector = Vector(0.45, 0.9, 0)
        let top: KeyPose = standing.unbalanced()
            .bent([.pitch: 2, .shoulder: 36, .elbow: 8, .palmDown: 85])
            .gripping(x: rail.x, y: rail.y, z: 0.21)
        let bottom: KeyPose = deep(top)
            .bent([.pitch: 0, .spine: 8, .neck: -5, .hip: 120, .ankle: 25])
            .bent([.shoulder: 105, .elbow: 15])
        let props: [Prop] = Prop.bar(height: rail.y).map { $0.shifted(by: Vector(rail.x, 0, 0)) }
        return Movement(keys: [top, bottom], props: props, camera: -12)
    }

    private static var half: Movement {
        Movement(keys: [handsOnHips, halfway(handsOnHips)], camera: 30)
    }

    private static var full: Movement {
        Movement(keys: [reaching, deep(reaching)], camera: 30)
    }

    /// The feet are parallel: with the toes turned out, the knees would splay far beyond them.
    private static var close: Movement {
        let top: KeyPose = reaching.bent([.legOut: -3, .legIn: -2])
            .resting(.sole, x: 0.135, z: 0.048, heading: Vector(1, 0, 0.04))
        let bottom: KeyPose = deep(top).bent([.pitch: 12, .hip: 118, .knee: 145, .legOut: 0, .legIn: -6])
        return Movement(keys: [top, bottom], camera: 58)
    }

    private static var uneven: Movement {
        let bottom: KeyPose = pistolBottom.bent([.hip: 125, .knee: 52], .left)
        return Movement(keys: [pistolTop, bottom].map(footOnBall))
    }

    private static var halfOneLeg: Movement {
        let lowered: KeyPose = halfway(reaching).bent([.shoulder: 124])
        return Movement(keys: [pistolTop, onRightLeg(lowered, leftHip: 114)])
    }

    private static var assistedOneLeg: Movement {
        let top: KeyPose = pistolTop.bent([.shoulder: 5, .armOut: 14, .wrist: 20], .right)
            .withBall(x: 0.08, z: 0.3)
        let bottom: KeyPose = pistolBottom.bent(
            [.shoulder: 20, .armOut: 15, .elbow: 30, .wrist: 70, .fingers: 25], .right
        )
        .bent([.shoulder: 124], .left)
        .bracing([.knee], .right)
        .resting(.palm, .right, x: 0.08, y: ballTop, z: 0.3)
        .withBall(x: 0.08, z: 0.3)
        return Movement(keys: [top, bottom], camera: 50)
    }

    private static var oneLeg: Movement {
        Movement(keys: [pistolTop, pistolBottom])
    }

    // MARK: Poses

    private static let ballTop: Double = 2 * Prop.ballRadius
    private static let toesOut: Vector = Vector(1, 0, 0.25)

    private static let standing: KeyPose = KeyPose()
        .bent([.legOut: 4, .legIn: -10, .armOut: 6, .elbow: 4, .fingers: 8])
        .resting(.sole, x: 0.135, z: 0.17, heading: toesOut)
        .balanced(x: 0.04)

    private static let reaching: KeyPose = standing.bent([.shoulder: 88, .armOut: 0, .palmDown: 80])

    static let handsOnHips: KeyPose = standing.withHandsOnHips()

    private static let pistolTop: KeyPose = onRightLeg(reaching, leftHip: 45)

    /// Left to itself, the knee would bow out beyond the hip.
    private static let pistolBottom: KeyPose = onRightLeg(deep(reaching), leftHip: 108)
        .bent([.spine: 30, .hip: 120, .shoulder: 132])
        .bent([.hip: 104], .left)
        .placing(.heel, .left, y: 0.2, z: 0.06)
        .placing(.knee, .right, z: 0.125)

    private static func deep(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 15, .spine: 22, .neck: -25, .shoulder: 125])
            .bent([.hip: 125, .knee: 145, .ankle: 35, .legOut: 14])
    }

    private static func halfway(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 36, .spine: 2, .neck: -20, .hip: 100, .knee: 90, .ankle: 26, .legOut: 10])
    }

    /// The left leg is held straight, `leftHip` degrees forward of the trunk.
    private static func onRightLeg(_ pose: KeyPose, leftHip: Double) -> KeyPose {
        pose.freeing(.sole)
            .resting(.sole, .right, x: 0.135, z: 0.05, heading: Vector(1, 0, 0.08))
            .bent([.legOut: -6, .legIn: 0])
            .bent([.hip: leftHip, .knee: 3, .ankle: 0, .legOut: 1], .left)
            .balanced(x: 0.05, z: 0.035)
    }

    private static func footOnBall(_ pose: KeyPose) -> KeyPose {
        pose.withBall(x: 0.58, z: -0.1)
            .resting(.heel, .left, x: 0.58, y: ballTop, z: 0.1)
            .bent([.ankle: -15], .left)
            .bracing([.ankle], .left)
            .balanced(x: 0.05, z: 0.01)
    }
}

extension Spot {
    fileprivate static let shoulderJoint: Spot = Spot(bone: .upperArm, point: .zero, radius: 0.051)
    // Where the palm and the fingertips of a hand that props the back lie.
    fileprivate static let backOfRibs: Spot = Spot(bone: .ribs, point: Vector(-0.104, 0.02, 0.08))
    fileprivate static let backOfWaist: Spot = Spot(bone: .waist, point: Vector(-0.1, 0.013, 0.065))
}
