import Meshes

/// From standing to an arch with no wall. The weight stays over the feet until the fingers touch.
enum DropBack {
    static var closing: Movement {
        let keys: [KeyPose] = down + handsWalkingOut + WayUp.keys + [halfRisen]
        return Movement(keys: keys, playback: .circuit, seconds: 21, iconKey: 3)
    }

    static var standToStand: Movement {
        Movement(keys: down, seconds: 6, iconKey: 4)
    }

    private static let landingX: Double = -0.61
    /// From the middle of a flat palm to its fingertips.
    private static let fingerReach: Vector = Bridges.fingersToFeet.normalized * 0.123

    private static let down: [KeyPose] = [
        Bridges.feetPlanted(Squats.handsOnHips),
        Bridges.leaning(0.2).bent([.shoulder: 25, .elbow: 110, .wrist: 10, .shrug: 0]).balanced(x: 0.04),
        Bridges.leaning(0.45).bent([.shoulder: 115, .elbow: 85, .wrist: 30]).balanced(x: 0.03),
        Bridges.leaning(0.72).balanced(x: 0.01),
        onFingertips(reachingForFloor).balanced(x: -0.038),
        onFingertips(landed),
    ]

    /// The wrists are bent back, so that the pads of the fingers meet the floor and not their ends.
    private static let reachingForFloor: KeyPose = Bridges.leaning(1)
        .bent([.neck: -50, .elbow: 8, .wrist: 52, .shrug: 30])
        .bracing([.wrist, .palmDown])

    private static let landed: KeyPose = Bridges.arched(handsX: landingX)
        .bent([.pitch: -72, .spine: -76, .knee: 58, .ankle: 16, .shoulder: 175])

    /// The hands land too near the feet to lie down between them. Each lifts only once the weight is on the other.
    private static let handsWalkingOut: [KeyPose] = [
        landed.balanced(x: nil, z: -sway),
        rightHandOut.balanced(x: nil, z: -sway),
        rightHandOut.balanced(x: nil, z: sway),
        Bridges.arched().balanced(x: nil, z: sway),
    ]

    private static let sway: Double = 0.07

    private static let rightHandOut: KeyPose = Bridges.arched(handsX: landingX)
        .resting(.palm, .right, x: Bridges.archHandsX, z: 0.25, heading: Bridges.fingersToFeet)
        .bent([.knee: 58, .elbow: 35])
        .bent([.shoulder: 165], .left)

    private static let halfRisen: KeyPose = Bridges.planted
        .bent([.pitch: 24, .neck: -12, .hip: 60, .knee: 55, .ankle: 18])
        .bent([.shoulder: 10, .armOut: 28, .armIn: 20, .elbow: 60, .palmDown: 50, .wrist: 15, .fingers: 12])
        .balanced(x: 0.04)

    private static func onFingertips(_ pose: KeyPose) -> KeyPose {
        pose.resting(.fingertips, x: landingX + fingerReach.x, z: 0.25 + fingerReach.z)
    }
}
