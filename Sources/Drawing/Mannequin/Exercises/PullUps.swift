import Meshes

enum PullUps {
    static let steps = [
        vertical,
        horizontal,
        jackknife,
        half,
        full,
        close,
        uneven,
        halfOneArm,
        assistedOneArm,
        oneArm,
    ]

    private static let barHeight = 2.35
    static let bar = Prop.bar(height: barHeight)

    // MARK: Steps

    private static var vertical: Movement {
        let poleX = 0.33
        let pole = Prop.rod(start: Vector(poleX, 0.016, 0), end: Vector(poleX, 2.05, 0), radius: 0.016)
        let upright = KeyPose()
            .bent([.pitch: 2, .shoulder: -5, .armOut: 15, .armIn: 35, .elbow: 115])
            .resting(.sole, x: 0.135, z: 0.09)
            .gripping(.right, x: poleX, y: 1.2, z: 0, thumb: .up)
            .gripping(.left, x: poleX, y: 1.3, z: 0, thumb: .up)
        let leaning = upright.bent([.pitch: -12, .ankle: -12, .shoulder: 62, .armOut: -16, .armIn: 5, .elbow: 6])
        return Movement(keys: [upright, leaning], props: [pole], camera: 15)
    }

    private static var horizontal: Movement {
        let height = 0.9
        let bottom = KeyPose()
            .bent([.pitch: -78, .neck: 10, .ankle: -10])
            .bent([.shoulder: 75, .armOut: 7, .elbow: 4, .palmDown: 85])
            .gripping(y: height, z: 0.27)
            .resting(.heel, x: 1.08, z: 0.06)
        let top = bottom.bent([.pitch: -58, .shoulder: -20, .armOut: 40, .elbow: 115, .reach: -10])
            .placing(.chest, y: 0.69)
        return Movement(keys: [bottom, top], props: Prop.bar(height: height), iconKey: 0)
    }

    private static var jackknife: Movement {
        let height = 1.86
        let bottom = longHang.unbalanced()
            .bent([.hip: 85, .ankle: -15])
            .gripping(y: height, z: 0.25)
            .resting(.heel, x: 0.78, y: 0.75, z: 0.06)
        let top = pulledUp(bottom, toBarAt: height).bent([.pitch: -30, .hip: 25])
        let props = Prop.bar(height: height) + Prop.table(x: 0.7...1.25, height: 0.75)
        return Movement(keys: [bottom, top], props: props, iconKey: 0)
    }

    private static var half: Movement {
        Movement(keys: [midway, chinOverBar], props: bar, camera: 45, iconKey: 0)
    }

    private static var full: Movement {
        Movement(keys: [hang, midway, chinOverBar], props: bar, camera: 45)
    }

    private static var close: Movement {
        Movement(keys: [hang, midway, chinOverBar].map(handsTogether), props: bar, camera: 60)
    }

    private static var uneven: Movement {
        let keys = [
            holdingWrist(hang, shoulder: 150, elbow: 40),
            holdingWrist(midway, shoulder: 85, elbow: 85),
            holdingWrist(chinOverBar, shoulder: 15, elbow: 120),
        ]
        return Movement(keys: keys, props: bar, camera: 62, iconKey: 1)
    }

    private static var halfOneArm: Movement {
        Movement(keys: [midway, chinOverBar].map(onRightArm), props: bar, camera: 62, iconKey: 0)
    }

    private static var assistedOneArm: Movement {
        let towel = Prop.rod(
            start: Vector(0, barHeight, -0.36),
            end: Vector(0, 1.72, -0.36),
            radius: 0.016,
            colour: Prop.accent
        )
        let keys = [
            holdingTowel(hang, shoulder: 55, elbow: 125),
            holdingTowel(midway, shoulder: 5, elbow: 125),
            onRightArm(chinOverBar),
        ]
        return Movement(keys: keys, props: bar + [towel], camera: 65, iconKey: 0)
    }

    private static var oneArm: Movement {
        Movement(keys: [hang, midway, chinOverBar].map(onRightArm), props: bar, camera: 62)
    }

    // MARK: Poses

    /// With straight legs.
    static let longHang = KeyPose()
        .bent([.shoulder: 174, .armOut: 7, .elbow: 5, .palmDown: 85, .shrug: 14])
        .bent([.ankle: -28, .legOut: -1])
        .gripping(y: barHeight, z: 0.25)
        .balanced(x: 0)

    private static let hang = longHang.bent([.hip: 12, .knee: 55])

    private static let midway = hang.bent([.pitch: -10, .shoulder: 98, .armOut: 22, .elbow: 88, .shrug: 4, .hip: 18])

    private static let chinOverBar = pulledUp(hang, toBarAt: barHeight)

    private static func pulledUp(_ pose: KeyPose, toBarAt height: Double) -> KeyPose {
        pose.bent([.pitch: -14, .neck: -8, .hip: 22])
            .bent([.shoulder: 22, .armOut: 22, .armIn: -15, .elbow: 142, .shrug: 0, .wrist: -15])
            .placing(.head, x: -0.17, y: height + 0.16)
    }

    private static func handsTogether(_ pose: KeyPose) -> KeyPose {
        pose.bent([.armOut: -4, .armIn: 18])
            .gripping(y: barHeight, z: 0.06)
    }

    private static func onRightArm(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.grip)
            .gripping(.right, y: barHeight, z: 0.1)
            .balanced(x: 0, z: 0.05)
            .bent([.roll: -7])
            .bent([.armOut: 2, .armIn: 10], .right)
            .bent([.shoulder: 15, .armOut: 48, .armIn: 0, .elbow: 20, .shrug: 0], .left)
            .bent([.palmDown: 0, .wrist: 0, .fingers: 15], .left)
    }

    /// The angles are the left arm's.
    private static func holdingWrist(_ pose: KeyPose, shoulder: Double, elbow: Double) -> KeyPose {
        onRightArm(pose)
            .touching(.palm, .left, to: .wrist, of: .right)
            .bent([.shoulder: shoulder, .armOut: -5, .armIn: 40, .elbow: elbow, .shrug: 8], .left)
            .bent([.palmDown: 20, .fingers: 55], .left)
    }

    /// The angles are the left arm's.
    private static func holdingTowel(_ pose: KeyPose, shoulder: Double, elbow: Double) -> KeyPose {
        onRightArm(pose)
            .bent([.shoulder: shoulder, .armOut: 25, .elbow: elbow], .left)
            .gripping(.left, x: 0, y: 1.82, z: 0.36, thumb: .up)
    }
}
