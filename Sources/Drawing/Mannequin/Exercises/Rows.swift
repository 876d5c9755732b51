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
        let height: Double = 1.27
        let bottom: KeyPose = hanging(from: height, lean: 38).resting(.heel, x: 0.29, z: 0.09)
        let top: KeyPose = pulledUp(bottom, lean: 20.5)
        return Movement(keys: [bottom, top], props: Prop.bar(height: height), camera: -20, iconKey: 0)
    }

    private static var incline: Movement {
        let height: Double = 1.14
        let bottom: KeyPose = hanging(from: height, lean: 54).resting(.heel, x: 0.59, z: 0.08)
        let top: KeyPose = pulledUp(bottom, lean: 35.4)
        return Movement(keys: [bottom, top], props: Prop.bar(height: height), camera: -20, iconKey: 0)
    }

    private static var bentKnee: Movement {
        let bottom: KeyPose = hanging(from: hipHeight, lean: 92)
            .bent([.knee: 84, .ankle: -10])
            .resting(.sole, x: 0.87, z: 0.12)
        let top: KeyPose = pulledUp(bottom, lean: 61).bent([.knee: 53, .ankle: -8])
        return Movement(keys: [bottom, top], props: Prop.bar(height: hipHeight), camera: 15)
    }

    private static var inverted: Movement {
        let height: Double = 0.84
        let bottom: KeyPose = hanging(from: height, lean: 80).resting(.heel, x: 0.96, z: 0.07)
        return Movement(keys: [bottom, pulledUp(bottom, lean: 57)], props: Prop.bar(height: height), camera: 30)
    }

    private static var feetUp: Movement {
        let boxHeight: Double = 0.32
        let bottom: KeyPose = hanging(from: hipHeight, lean: 90).resting(.heel, x: 1.07, y: boxHeight, z: 0.07)
        let props: [Prop] = Prop.bar(height: hipHeight) + [.block(x: 0.97...1.32, height: boxHeight)]
        return Movement(keys: [bottom, pulledUp(bottom, lean: 66.5)], props: props, iconKey: 0)
    }

    private static var oneArm: Movement {
        let height: Double = 1.2
        let bottom: KeyPose = hanging(from: height, lean: 48).resting(.heel, x: 0.46, z: 0.3)
        let keys: [KeyPose] = [bottom, pulledUp(bottom, lean: 32)].map { onRightArm($0, barHeight: height) }
        return Movement(keys: keys, props: Prop.bar(height: height), camera: 40, iconKey: 0)
    }

    // MARK: Poses

    /// The top of the hips. Under a lower bar, the head would hang below raised knees or feet.
    private static let hipHeight: Double = 1.0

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
