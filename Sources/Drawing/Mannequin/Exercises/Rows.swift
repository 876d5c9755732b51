import Meshes

enum Rows {
    static let steps: [Movement] = [
        high,
        incline,
        bentKnee,
        inverted,
        feetUp,
        oneArm,
    ]

    // MARK: Steps

    private static var high: Movement {
        let height: Double = 1.24
        let bottom: KeyPose = hanging(from: height, lean: 40).resting(.heel, x: 0.4, z: 0.09)
        let top: KeyPose = pulledUp(bottom, lean: 25.5)
        return Movement(keys: [bottom, top], props: Prop.bar(height: height), camera: -20, iconKey: 0)
    }

    private static var incline: Movement {
        let height: Double = 1.03
        let bottom: KeyPose = hanging(from: height, lean: 62).resting(.heel, x: 0.76, z: 0.08)
        let top: KeyPose = pulledUp(bottom, lean: 44.5)
        return Movement(keys: [bottom, top], props: Prop.bar(height: height), camera: -20, iconKey: 0)
    }

    private static var bentKnee: Movement {
        let bottom: KeyPose = hanging(from: hipHeight, lean: 96)
            .bent([.knee: 100, .ankle: -2])
            .resting(.sole, x: 0.84, z: 0.12)
        let top: KeyPose = pulledUp(bottom, lean: 70).bent([.knee: 76, .ankle: 6])
        return Movement(keys: [bottom, top], props: Prop.bar(height: hipHeight))
    }

    private static var inverted: Movement {
        let height: Double = 0.84
        let bottom: KeyPose = hanging(from: height, lean: 80).resting(.heel, x: 0.96, z: 0.07)
        return Movement(keys: [bottom, pulledUp(bottom, lean: 57)], props: Prop.bar(height: height), camera: 30)
    }

    private static var feetUp: Movement {
        let boxHeight: Double = 0.45
        let bottom: KeyPose = hanging(from: hipHeight, lean: 98).resting(.heel, x: 1.18, y: boxHeight, z: 0.07)
        let props: [Prop] = Prop.bar(height: hipHeight) + [.block(x: 1.08...1.43, height: boxHeight)]
        return Movement(keys: [bottom, pulledUp(bottom, lean: 78)], props: props, iconKey: 0)
    }

    private static var oneArm: Movement {
        let height: Double = 1.2
        let bottom: KeyPose = hanging(from: height, lean: 48).resting(.heel, x: 0.46, z: 0.3)
        let keys: [KeyPose] = [bottom, pulledUp(bottom, lean: 32)].map { onRightArm($0, barHeight: height) }
        return Movement(keys: keys, props: Prop.bar(height: height), camera: 40, iconKey: 0)
    }

    // MARK: Poses

    private static let hipHeight: Double = 0.9

    /// `lean` is in degrees back from upright.
    private static func hanging(from height: Double, lean: Double) -> KeyPose {
        KeyPose()
            .bent([.pitch: -lean, .ankle: -12])
            .bent([.shoulder: 78, .armOut: 7, .elbow: 4, .palmDown: 85, .reach: 6])
            .bracing([.spine, .hip])
            .gripping(y: height, z: 0.32)
    }

    /// `lean` is the one at which the chest meets the bar.
    private static func pulledUp(_ pose: KeyPose, lean: Double) -> KeyPose {
        pose.bent([.pitch: -lean, .shoulder: -30, .armOut: 40, .elbow: 136, .palmDown: 60, .reach: -16])
            .bracing([.pitch])
    }

    private static func onRightArm(_ pose: KeyPose, barHeight: Double) -> KeyPose {
        pose.freeing(.grip)
            .gripping(.right, y: barHeight, z: 0.22)
            .bent([.legOut: 13])
            .placing(.chest, z: 0)
            .withHandsOnHips(.left)
    }
}
