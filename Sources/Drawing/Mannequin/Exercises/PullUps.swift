import Meshes

enum PullUps {
    static let steps: [Movement] = [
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

    private static let barHeight: Double = 2.35
    static let bar: [Prop] = Prop.pullUpStation(height: barHeight)

    /// With the chin just clear, the middle of the head is this far above the bar.
    private static let headOverBar: Double = 0.16

    // MARK: Steps

    private static var vertical: Movement {
        let poleX: Double = 0.25
        let pole: Prop = .rod(start: Vector(poleX, 0.016, 0), end: Vector(poleX, 2.05, 0), radius: 0.016)
        let holdingPole: KeyPose = inLine.bent([.legOut: 0.8])
            .bracing([.pitch, .roll, .turn, .spineSide, .spineTurn, .shrug, .legOut])
            .resting(.sole, x: 0.135, z: 0.1)
            .gripping(.right, x: poleX, y: 1.11, z: 0, thumb: .up)
            .gripping(.left, x: poleX, y: 1.21, z: 0, thumb: .up)
        let upright: KeyPose = holdingPole.bent([.shoulder: 0, .armOut: 15, .armIn: 35, .elbow: 115, .reach: -6])
            .placing(.elbow, z: 0.26)
        let leaning: KeyPose = holdingPole.bent([.pitch: -15, .ankle: -15, .reach: 8])
            .bent([.shoulder: 62, .armOut: -14, .armIn: 10, .elbow: 5])
            .bracing([.elbow])
        return Movement(keys: [upright, leaning], props: [pole], camera: 15)
    }

    private static var horizontal: Movement {
        let height: Double = 0.85
        let underBar: KeyPose = inLine.bent([.pitch: -80, .neck: 5, .ankle: -10])
            .bent([.shoulder: 62, .armOut: 10, .elbow: 4, .palmDown: 85])
            .bracing([.ankle])
            .gripping(y: height, z: 0.3)
            .resting(.heel, x: 1.05, z: 0.07)
        let top: KeyPose = underBar.bent([.pitch: -59, .shoulder: -25, .armOut: 45, .elbow: 120, .reach: -12])
            .placing(.chest, y: height - 0.135)
        let props: [Prop] = Prop.pullUpStation(height: height, postX: 0.45)
        return Movement(keys: [underBar.bracing([.elbow]), top], props: props, camera: -38, iconKey: 0)
    }

    private static var jackknife: Movement {
        let height: Double = 1.82
        let heelsUp: KeyPose = armsOverhead.bent([.pitch: 6, .hip: 98, .ankle: -15])
            .bracing([.neck, .knee, .ankle])
            .gripping(y: height, z: 0.29)
            .resting(.heel, x: 0.74, y: 0.75, z: 0.07)
        let top: KeyPose = pulledUp(heelsUp, toBarAt: height).bent([.pitch: -14, .hip: 45])
        let halfway: KeyPose = halfPulled(heelsUp).bent([.pitch: -5, .hip: 75])
        let props: [Prop] = Prop.pullUpStation(height: height) + Prop.table(x: 0.62...1.2, height: 0.75)
        return Movement(keys: [heelsUp.bracing([.elbow]), halfway, top], props: props, camera: 56, iconKey: 0)
    }

    private static var half: Movement {
        Movement(keys: [midway, chinOverBar], props: bar, camera: 75, iconKey: 0)
    }

    private static var full: Movement {
        Movement(keys: [hang, midway, chinOverBar], props: bar, camera: 72)
    }

    private static var close: Movement {
        let keys: [KeyPose] = [closeHang, closeMidway, closeTop]
        return Movement(keys: keys, props: bar, camera: 50)
    }

    private static var uneven: Movement {
        let keys: [KeyPose] = [
            closeHang.bent([.shoulder: 133, .armOut: -4, .armIn: 22, .elbow: 58], .left),
            closeMidway.bent([.shoulder: 89, .armOut: 10, .armIn: 37, .elbow: 96], .left),
            closeTop.bent([.shoulder: 40, .armOut: 16, .armIn: 60, .elbow: 120], .left),
        ]
        return Movement(keys: keys.map(holdingWrist), props: bar, camera: 58, iconKey: 0)
    }

    private static var halfOneArm: Movement {
        Movement(keys: [oneArmMidway, oneArmTop], props: bar, camera: 40, iconKey: 0)
    }

    /// The body turns to face the towel, so that the helping forearm is not wrung out to the side.
    private static var assistedOneArm: Movement {
        let towel: Towel = Towel(barHeight: barHeight, z: -0.44, gripHeight: 1.6)
        let bottom: KeyPose = holding(towel, in: oneArmHang).bent([.turn: 42])
            .bent([.shoulder: 15, .armOut: 20, .elbow: 115], .left)
            .bracing([.armOut, .shrug], .left)
        let halfway: KeyPose = holding(towel, in: oneArmMidway).bent([.turn: 40])
            .bent([.shoulder: 0, .armOut: 15, .elbow: 65], .left)
        let letGo: KeyPose = oneArmMidway.bent([.turn: 38])
            .bent([.shoulder: 82, .elbow: 110], .right)
            .bent([.shoulder: -20, .armOut: 12, .armIn: -40, .elbow: 55, .fingers: 5], .left)
        let top: KeyPose = oneArmTop.bent([.turn: 28])
            .bent([.shoulder: -12, .armOut: 18], .left)
        let props: [Prop] = bar + [.towel(towel)]
        return Movement(keys: [bottom, halfway, letGo, top], props: props, seconds: 2.5, camera: 70, iconKey: 0)
    }

    private static var oneArm: Movement {
        Movement(keys: [oneArmHang, oneArmMidway, oneArmTop], props: bar, camera: 52)
    }

    // MARK: On both hands

    private static let inLine: KeyPose = KeyPose().bracing([.spine, .neck, .hip, .knee])

    private static let armsOverhead: KeyPose = KeyPose()
        .bent([.shoulder: 170, .armOut: 10, .elbow: 5, .palmDown: 85, .shrug: 8])

    /// With straight legs.
    static let longHang: KeyPose = KeyPose()
        .bent([.shoulder: 174, .armOut: 7, .elbow: 5, .palmDown: 85, .shrug: 14])
        .bent([.ankle: -28, .legOut: -1])
        .gripping(y: barHeight, z: 0.25)
        .balanced(x: 0)

    /// The legs stay straight and together. The hips open as the trunk leans back, so that the feet do not swing.
    private static let tight: KeyPose = armsOverhead.bent([.pitch: -3, .hip: 14, .knee: 3, .ankle: -35, .legOut: -2])
        .bracing([.spine, .neck, .hip, .knee, .legOut, .legIn, .ankle])
        .gripping(y: barHeight, z: 0.29)
        .balanced(x: 0)

    private static let hang: KeyPose = tight.bracing([.elbow], .right)

    private static let midway: KeyPose = halfPulled(tight).bent([.hip: 7]).bracing([.elbow], .right)

    private static let chinOverBar: KeyPose = pulledUp(tight, toBarAt: barHeight).bent([.hip: 3])

    private static func halfPulled(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: -9, .neck: -5])
            .bent([.shoulder: 105, .armOut: 35, .armIn: 5, .elbow: 90, .shrug: 3])
            .placing(.head, x: -0.16)
    }

    private static func pulledUp(_ pose: KeyPose, toBarAt height: Double) -> KeyPose {
        pose.bent([.pitch: -11, .neck: -8])
            .bent([.shoulder: 15, .armOut: 25, .armIn: -25, .elbow: 145, .shrug: 0, .reach: -8])
            .placing(.head, x: -0.185, y: height + headOverBar)
    }

    // MARK: Palms toward the face

    private static let closeHang: KeyPose = underhand(hang)
        .bent([.pitch: -5, .shoulder: 165, .armOut: -3, .armIn: 15])

    private static let closeMidway: KeyPose = underhand(midway)
        .bent([.pitch: -9, .hip: 9, .shoulder: 105, .armOut: 0, .armIn: 20])
        .placing(.head, x: -0.165)

    private static let closeTop: KeyPose = underhand(chinOverBar)
        .bent([.pitch: -8, .hip: 9, .shoulder: 42, .armOut: -5, .armIn: 15, .elbow: 148])
        .placing(.head, x: -0.155, y: barHeight + headOverBar)

    /// With a hand in front of the breastbone, an overhand grip would wrench the wrist.
    private static func underhand(_ pose: KeyPose) -> KeyPose {
        pose.bent([.palmDown: -75, .reach: 8])
            .gripping(y: barHeight, z: 0.06, thumb: .unitZ)
    }

    // MARK: On one hand

    /// The body tips, to bring its weight under the hand.
    private static let oneArmHang: KeyPose = onRightArm(closeHang)
        .bent([.pitch: -2, .roll: -11, .turn: 20, .spineSide: -6])
        .bent([.shoulder: 172, .armOut: 18, .armIn: 0, .shrug: 14, .reach: 0], .right)

    private static let oneArmMidway: KeyPose = onRightArm(closeMidway)
        .bent([.roll: -4, .turn: 10])
        .bent([.shoulder: 105, .armOut: -5, .armIn: 20], .right)

    private static let oneArmTop: KeyPose = onRightArm(closeTop)
        .bent([.roll: -4, .turn: 8])

    private static func onRightArm(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.grip)
            .gripping(.right, y: barHeight, z: 0, thumb: .unitZ)
            .bent([.shoulder: -5, .armOut: 30, .armIn: 0, .elbow: 18, .shrug: 0, .reach: 0], .left)
            .bent([.palmDown: 0, .wrist: 0, .fingers: 20], .left)
    }

    private static func holdingWrist(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.grip)
            .gripping(.right, y: barHeight, z: 0, thumb: .unitZ)
            .touching(.grip, .left, to: .wrist, of: .right)
            .bent([.palmDown: -70, .wristSide: -18, .fingers: 65], .left)
            .bracing([.armIn, .wrist, .wristSide], .left)
    }

    private static func holding(_ towel: Towel, in pose: KeyPose) -> KeyPose {
        pose.bent([.armIn: -25, .wristSide: -15], .left)
            .bracing([.pitch, .turn])
            .bracing([.shoulder], .left)
            .gripping(.left, y: towel.gripHeight, z: -towel.z, thumb: .up)
    }
}
