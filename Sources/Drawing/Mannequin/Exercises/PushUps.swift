import Meshes

enum PushUps {
    static let steps = [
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

    // MARK: Steps

    private static var wall: Movement {
        let wallX = 0.84
        let top = armsStraight.bent([.pitch: 10, .ankle: 10, .shoulder: 88])
            .resting(.sole, x: 0.135, z: 0.06)
            .resting(.palm, x: wallX, y: 1.3, z: 0.25, facing: .unitX, heading: .up)
        let bottom = top.bent([.pitch: 25, .ankle: 25, .shoulder: 15, .armOut: 35, .elbow: 110])
            .placing(.head, x: 0.72)
        return Movement(keys: [top, bottom], props: [.wall(x: wallX)], camera: -22)
    }

    private static var incline: Movement {
        let top = onToes.bent([.pitch: 27, .toes: 30, .shoulder: 65, .wrist: 50])
            .resting(.palm, x: 1.03, y: 0.9, z: 0.26)
        let bottom = lowered(top, pitch: 43, chestHeight: 1.05)
        return Movement(keys: [top, bottom], props: Prop.table(x: 0.97...1.55, height: 0.9), camera: -12, iconKey: 0)
    }

    private static var kneeling: Movement {
        let top = armsStraight.bent([.pitch: 54, .shoulder: 54, .knee: 70, .ankle: -30])
            .resting(.knee, x: 0, z: 0.07)
            .resting(.palm, x: 0.8, z: 0.25)
        return Movement(keys: [top, lowered(top, pitch: 80)], iconKey: 0)
    }

    private static var half: Movement {
        Movement(keys: [plankOverBall, halfLowered(plankOverBall)])
    }

    private static var full: Movement {
        Movement(keys: [plank, lowered(plank)], iconKey: 0)
    }

    private static var close: Movement {
        let top = onToes.bent([.armOut: -10, .armIn: 20])
            .resting(.palm, x: 1.3, z: 0.08, heading: Vector(1, 0, -0.5))
        let bottom = lowered(top, pitch: 83, chestHeight: 0.24)
            .bent([.shoulder: 0, .armOut: 25, .armIn: 45, .elbow: 130, .palmDown: 60, .reach: 5])
        return Movement(keys: [top, bottom], camera: 50, iconKey: 0)
    }

    private static var uneven: Movement {
        let top = plank.withBall(x: 1.27, z: -0.25)
            .resting(.palm, .left, x: 1.27, y: 0.24, z: 0.25)
            .bent([.shoulder: 20, .armOut: 30, .elbow: 100], .left)
        let bottom = lowered(top, pitch: 81, chestHeight: 0.33).bent([.shoulder: -45, .elbow: 145], .left)
        return Movement(keys: [top, bottom], camera: 60, iconKey: 0)
    }

    private static var halfOneArm: Movement {
        Movement(keys: [plankOverBall, halfLowered(plankOverBall)].map(handBehind), camera: 45)
    }

    private static var lever: Movement {
        let top = handOnRollingBall(plank, out: 0.69, armOut: 55)
        let bottom = handOnRollingBall(lowered(plank), out: 0.81, armOut: 92)
        return Movement(keys: [top, bottom], camera: 70, iconKey: 0)
    }

    private static var oneArm: Movement {
        Movement(keys: [plank, lowered(plank)].map(handBehind), camera: 45, iconKey: 0)
    }

    // MARK: Poses

    private static let armsStraight = KeyPose()
        .bent([.shoulder: 70, .armOut: 6, .elbow: 4, .palmDown: 80, .wrist: 85, .neck: -8])

    private static let onToes = armsStraight.bent([.pitch: 70, .toes: 72, .ankle: 5])
        .resting(.toes, x: 0, z: 0.06)

    private static let plank = onToes.resting(.palm, x: 1.29, z: 0.25)

    private static let plankOverBall = plank.withBall(x: 0.9)

    private static func lowered(_ pose: KeyPose, pitch: Double = 86, chestHeight: Double = 0.185) -> KeyPose {
        pose.bent([.pitch: pitch, .shoulder: -25, .armOut: 38, .elbow: 120, .reach: -8, .neck: -18])
            .placing(.chest, y: chestHeight)
    }

    private static func halfLowered(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 78, .shoulder: 15, .armOut: 32, .elbow: 85])
            .resting(.pelvis, y: 0.24)
    }

    /// The feet spread, and the chest keeps its height and stays in the middle.
    private static func onRightArm(_ pose: KeyPose) -> KeyPose {
        let chest = pose.contacts.first { $0.spot == .chest }
        let chestHeight = chest?.target[1]
        return pose.freeing(.palm)
            .resting(.palm, .right, x: 1.25, z: 0.12)
            .resting(.toes, x: 0, z: 0.2)
            .bent([.legOut: 7])
            .placing(.chest, y: chestHeight, z: 0)
    }

    private static func handBehind(_ pose: KeyPose) -> KeyPose {
        onRightArm(pose)
            .bent([.shoulder: -45, .armOut: 20, .armIn: 85, .elbow: 85, .palmDown: 0, .wrist: 0], .left)
            .touching(.palm, .left, to: .loin)
    }

    /// The ball is `out` metres to the left.
    private static func handOnRollingBall(_ pose: KeyPose, out: Double, armOut: Double) -> KeyPose {
        onRightArm(pose)
            .withBall(x: 1.33, z: -out)
            .bent([.shoulder: 85, .armOut: armOut, .elbow: 2, .palmDown: 0, .wrist: 20], .left)
            .resting(.palm, .left, x: 1.33, y: 0.24, z: out, heading: .unitZ, glides: true)
    }
}
