import Meshes

enum Squats {
    static let steps = [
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

    private static var shoulderstand: Movement {
        let top = KeyPose()
            .bent([.pitch: -186, .spine: 32, .neck: 68, .hip: 8, .ankle: -25])
            .bent([.shoulder: -66, .armOut: 8, .elbow: 105, .palmDown: -70, .wrist: 30])
            .resting(.shoulders, x: 0, z: 0)
            .resting(.head)
            .resting(.elbow)
            .touching(.palm, to: .loin)
        let bottom = top.bent([.pitch: -198, .spine: 48, .hip: 105, .knee: 115])
        return Movement(keys: [top, bottom], camera: -15, iconKey: 0)
    }

    private static var jackknife: Movement {
        let top = standing.unbalanced()
            .resting(.palm, x: 0.6, y: 0.45, z: 0.17)
            .bent([.pitch: 80, .spine: 10, .neck: -15, .hip: 82])
            .bent([.shoulder: 100, .palmDown: 80, .wrist: 75, .fingers: 0])
        let bottom = deep(top).bent([.pitch: 25, .shoulder: 75, .elbow: 40, .wrist: 30])
        return Movement(keys: [top, bottom], props: Prop.chair(front: 0.52, back: 0.98), camera: -10, iconKey: 0)
    }

    private static var supported: Movement {
        let top = standing.unbalanced()
            .resting(.palm, x: 0.42, y: 0.9, z: 0.22)
            .bent([.pitch: 4, .shoulder: 38, .palmDown: 80, .wrist: 50, .fingers: 0])
        let bottom = deep(top)
            .bent([.pitch: 2, .spine: 8, .neck: -5, .hip: 118, .ankle: 25])
            .bent([.shoulder: 85, .elbow: 30, .wrist: -15])
        return Movement(keys: [top, bottom], props: Prop.table(x: 0.37...0.95, height: 0.9), camera: -12)
    }

    private static var half: Movement {
        Movement(keys: [handsOnHips, halfway(handsOnHips)], camera: 30)
    }

    private static var full: Movement {
        Movement(keys: [reaching, deep(reaching)], camera: 30)
    }

    private static var close: Movement {
        let top = reaching.bent([.legOut: -2])
            .resting(.sole, x: 0.135, z: 0.075, heading: toesOut)
        let bottom = deep(top).bent([.legOut: 4])
        return Movement(keys: [top, bottom], camera: 58)
    }

    private static var uneven: Movement {
        let bottom = pistolBottom.bent([.hip: 135, .knee: 55], .left)
        return Movement(keys: [pistolTop, bottom].map(footOnBall))
    }

    private static var halfOneLeg: Movement {
        let lowered = halfway(reaching).bent([.shoulder: 120])
        return Movement(keys: [pistolTop, onRightLeg(lowered, leftHip: 105)])
    }

    private static var assistedOneLeg: Movement {
        let top = pistolTop.bent([.shoulder: 5, .armOut: 14, .wrist: 20], .right)
            .withBall(x: 0.08, z: 0.3)
        let bottom = pistolBottom.bent([.shoulder: 20, .armOut: 15, .elbow: 30, .wrist: 70, .fingers: 0], .right)
            .resting(.palm, .right, x: 0.08, y: 0.24, z: 0.3)
            .withBall(x: 0.08, z: 0.3)
        return Movement(keys: [top, bottom], camera: 50)
    }

    private static var oneLeg: Movement {
        Movement(keys: [pistolTop, pistolBottom])
    }

    // MARK: Poses

    private static let toesOut = Vector(1, 0, 0.25)

    private static let standing = KeyPose()
        .bent([.legOut: 4, .legIn: -10, .armOut: 6, .elbow: 4, .fingers: 8])
        .resting(.sole, x: 0.135, z: 0.17, heading: toesOut)
        .balanced(x: 0.04)

    private static let reaching = standing.bent([.shoulder: 85, .armOut: 0, .palmDown: 80])

    static let handsOnHips = standing.bent([.shoulder: -35, .armOut: 40, .armIn: 45, .elbow: 95])
        .bent([.wrist: 35, .palmDown: 40, .fingers: 20])
        .touching(.palm, to: .flank)

    private static let pistolTop = onRightLeg(reaching, leftHip: 45)

    private static let pistolBottom = onRightLeg(deep(reaching), leftHip: 108)
        .bent([.spine: 32])
        .placing(.heel, .left, y: 0.2)

    private static func deep(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 15, .spine: 22, .neck: -25, .shoulder: 125])
            .bent([.hip: 125, .knee: 145, .ankle: 35, .legOut: 14])
    }

    private static func halfway(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 30, .spine: 5, .neck: -22, .hip: 92, .knee: 90, .ankle: 28, .legOut: 10])
    }

    /// The left leg is held straight, `leftHip` degrees forward of the trunk.
    private static func onRightLeg(_ pose: KeyPose, leftHip: Double) -> KeyPose {
        pose.freeing(.sole)
            .resting(.sole, .right, x: 0.135, z: 0.04)
            .bent([.legOut: -2, .legIn: 0])
            .bent([.hip: leftHip, .knee: 3, .ankle: 0], .left)
            .balanced(x: 0.05, z: 0.02)
    }

    private static func footOnBall(_ pose: KeyPose) -> KeyPose {
        pose.withBall(x: 0.58, z: -0.1)
            .resting(.heel, .left, x: 0.58, y: 0.24, z: 0.1)
    }
}
