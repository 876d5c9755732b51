import Meshes

enum Handstands {
    static let steps = [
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

    private static let wallX = 0.3
    private static let wall = [Prop.wall(x: wallX)]
    private static let hold = Movement.Playback.thereAndBack(pause: 5)

    // MARK: Steps

    private static var wallHeadstand: Movement {
        let cushion = Prop.box(low: Vector(-0.02, 0, -0.15), high: Vector(0.27, 0.04, 0.15), colour: Prop.accent)
        let tripod = onHands.bent([.shoulder: 95, .armOut: 14, .elbow: 90, .neck: 0, .shrug: 5])
            .resting(.palm, x: -0.14, z: 0.24)
            .resting(.head, x: 0.11, y: 0.04, z: 0)
        let onToes = tripod.bent([.pitch: 128, .spine: 25, .neck: -15, .hip: 115, .knee: 65, .toes: 60, .ankle: 15])
            .resting(.toes, x: -0.65, z: 0.08)
        let tucked = tripod.bent([.pitch: 168, .spine: 10, .hip: 120, .knee: 135, .ankle: -25])
        let keys = [onToes, tucked, heelsOnWall(tripod)]
        return Movement(keys: keys, props: wall + [cushion], playback: hold, seconds: 3, camera: -35)
    }

    private static var crowStand: Movement {
        let crouched = onHands.bent([.shoulder: 85, .elbow: 45, .shrug: 0])
            .bent([.spine: 42, .neck: -50, .hip: 132, .legOut: 28, .knee: 140])
            .resting(.palm, x: 0, z: 0.21)
        let onToes = crouched.bent([.pitch: 55, .toes: 45, .ankle: 25])
            .resting(.toes, x: -0.36, z: 0.1)
        let lifted = crouched.bent([.pitch: 88, .shoulder: 80, .elbow: 70, .ankle: -35])
            .touching(.knee, to: .backOfArm)
            .balanced(x: -0.03)
        return Movement(keys: [onToes, lifted], playback: hold)
    }

    private static var wallHandstand: Movement {
        let crouched = onHands.bent([
            .pitch: 125, .spine: 12, .shoulder: 140, .toes: 50, .hip: 105, .knee: 55, .ankle: 15,
        ])
        .resting(.toes, .right, x: -0.62, z: 0.09)
        let ready = crouched.bent([.hip: 70, .knee: 8], .left)
            .resting(.toes, .left, x: -1.02, z: 0.09)
        let kicking = crouched.freeing(.toes)
            .bent([.pitch: 160, .spine: 0, .shoulder: 160, .ankle: -25, .toes: 0, .hip: 85, .knee: 20])
            .bent([.hip: -8, .knee: 5], .left)
        return Movement(keys: [ready, kicking, handstand], props: wall, playback: hold, camera: -35)
    }

    private static var half: Movement {
        Movement(keys: [handstand, partlyLowered(handstand, crownHeight: 0.13)], props: wall, camera: -28)
    }

    private static var full: Movement {
        Movement(keys: [handstand, lowered(handstand)], props: wall, camera: -28)
    }

    private static var close: Movement {
        let top = handstand.bent([.armOut: -10, .armIn: 15])
            .resting(.palm, x: -0.17, z: 0.08, heading: Vector(1, 0, -0.3))
        let bottom = partlyLowered(top, crownHeight: 0.04).bent([.shoulder: 105, .armOut: 0, .armIn: 15, .elbow: 90])
        return Movement(keys: [top, bottom], props: wall, camera: -65, iconKey: 0)
    }

    private static var uneven: Movement {
        let top = handstand.withBall(x: -0.03, z: -0.3)
            .resting(.palm, .left, x: -0.03, y: 0.24, z: 0.3)
            .bent([.shoulder: 115, .armOut: 25, .elbow: 100], .left)
        let bottom = lowered(top).bent([.shoulder: 45, .armOut: 25, .elbow: 148], .left)
        return Movement(keys: [top, bottom], props: wall, camera: -70, iconKey: 0)
    }

    private static var halfOneArm: Movement {
        let bottom = partlyLowered(handstand, crownHeight: 0.15)
        return Movement(keys: [handstand, bottom].map(onRightArm), props: wall, camera: -65)
    }

    private static var lever: Movement {
        let top = leftFingertipsDown(handstand, shoulder: 140)
        let bottom = leftFingertipsDown(lowered(handstand), shoulder: 115)
        return Movement(keys: [top, bottom], props: wall, camera: -45)
    }

    private static var oneArm: Movement {
        Movement(keys: [handstand, lowered(handstand)].map(onRightArm), props: wall, camera: -65, iconKey: 0)
    }

    // MARK: Poses

    private static let onHands = KeyPose()
        .bent([.shoulder: 174, .armOut: 6, .elbow: 4, .palmDown: 85, .wrist: 88, .shrug: 15, .neck: -12])
        .resting(.palm, x: 0, z: 0.25)

    private static let handstand = heelsOnWall(onHands)

    private static func heelsOnWall(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.toes)
            .bent([.pitch: 188, .spine: -8, .hip: -3, .knee: 0, .ankle: -30, .toes: 0, .legOut: -1.5])
            .resting(.heel, x: wallX, y: nil, facing: .unitX)
    }

    /// Until the head touches the floor.
    private static func lowered(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 184, .shoulder: 98, .armOut: 22, .elbow: 100, .shrug: 6, .neck: -4])
            .resting(.head, x: 0.14)
    }

    private static func partlyLowered(_ pose: KeyPose, crownHeight: Double) -> KeyPose {
        lowered(pose)
            .bent([.shoulder: 125, .elbow: 75])
            .resting(.head, y: crownHeight)
    }

    private static func onRightArm(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.palm)
            .resting(.palm, .right, x: 0, z: 0.16)
            .bent([.legOut: 12])
            .bent([.armOut: 2], .right)
            .placing(.pelvis, z: 0.06)
            .bent([.shoulder: 120, .armOut: 72, .elbow: 5, .palmDown: 0, .wrist: 0, .shrug: 4], .left)
    }

    private static func leftFingertipsDown(_ pose: KeyPose, shoulder: Double) -> KeyPose {
        onRightArm(pose)
            .bent([.shoulder: shoulder, .armOut: 14, .elbow: 2, .palmDown: 80], .left)
            .resting(.fingertips, .left, glides: true)
    }
}
