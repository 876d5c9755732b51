import Meshes

/// The safe way out of an arch: down onto the back, up to sitting, forward into a squat, and up.
enum WayUp {
    /// The feet stay where they are, and the last key is the squat.
    static let keys: [KeyPose] = [
        chinTucked,
        Bridges.readyToPress,
        handsLifted,
        handsOverChest,
        armsDown,
        onElbows,
        sitting,
        propped,
        rockedForward,
        onFingertips,
        squatting,
    ]

    private static let chinTucked: KeyPose = Bridges.readyToPress.freeing(.pelvis)
        .freeing(.head)
        .bent([.pitch: -100, .spine: -12, .neck: 35, .hip: 8, .knee: 118, .ankle: 5, .elbow: 135])
        .placing(.shoulders, x: -0.76, y: 0.19)

    private static let handsLifted: KeyPose = Bridges.readyToPress.freeing(.palm)
        .bent([.shoulder: 100, .armOut: 18, .armIn: -12, .elbow: 142, .wrist: 75, .shrug: 4])

    private static let handsOverChest: KeyPose = Bridges.onBack
        .bent([.shoulder: 40, .armOut: 35, .armIn: 20, .elbow: 90, .palmDown: 50, .wrist: 25, .fingers: 10])

    private static let armsDown: KeyPose = Bridges.onBack
        .bent([.shoulder: -10, .armOut: 60, .armIn: 85, .elbow: 80])
        .resting(.elbow)
        .resting(.palm, x: -0.41, z: 0.33, heading: Vector(1, 0, -0.2))

    /// With the heels so near the seat, a sit-up without the arms would lift the feet.
    private static let onElbows: KeyPose = armsDown.freeing(.shoulders)
        .freeing(.head)
        .bent([.pitch: -80, .spine: 36, .neck: 20, .hip: 76])
        .bent([.shoulder: -42, .armOut: 30, .armIn: 30, .elbow: 90, .palmDown: 60])

    private static let sitting: KeyPose = onElbows.freeing(.elbow)
        .bent([.pitch: -42, .spine: 36, .neck: 10, .hip: 115, .legOut: 8])
        .bent([.shoulder: -25, .armOut: 20, .armIn: 20, .elbow: 35, .palmDown: 75, .wrist: 80])

    private static let propped: KeyPose = sitting.bent([.pitch: -30, .spine: 40, .neck: 0, .hip: 130])
        .bent([.shoulder: 5, .armOut: 14, .armIn: 5, .elbow: 30])
        .resting(.palm, x: -0.26, z: 0.31)

    private static let rockedForward: KeyPose = propped.freeing(.pelvis)
        .bent([.pitch: -8, .spine: 40, .neck: -12, .hip: 124, .knee: 150, .legOut: 12, .ankle: 12])
        .bent([.shoulder: 5, .elbow: 6, .wrist: 95])
        .resting(.fingertips, x: -0.137, z: 0.31)

    private static let onFingertips: KeyPose = rockedForward.freeing(.palm)
        .bent([.pitch: 10, .spine: 32, .neck: -20, .hip: 128, .knee: 150, .ankle: 30])
        .bent([.shoulder: 20, .wrist: 45])
        .balanced(x: -0.025)

    private static let squatting: KeyPose = Bridges.planted
        .bent([.pitch: 18, .spine: 22, .neck: -22, .hip: 125, .knee: 140, .legOut: 12, .ankle: 34])
        .bent([.shoulder: 85, .armOut: 22, .elbow: 15, .palmDown: 60, .fingers: 8])
        .balanced(x: 0.03)
}
