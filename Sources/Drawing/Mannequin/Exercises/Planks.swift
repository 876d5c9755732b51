import Meshes

/// Each is played from a resting pose into the hold.
enum Planks {
    static let steps: [Movement] = [
        incline,
        kneeling,
        full,
        side,
        oneLeg,
        long,
    ]

    // MARK: Steps

    private static var incline: Movement {
        let held: KeyPose = KeyPose()
            .bent([.pitch: 49, .toes: 52, .ankle: 4])
            .bent([.shoulder: 58, .armOut: 3, .elbow: 4, .palmDown: 80, .wrist: 78])
            .resting(.toes, x: 0, z: 0.08)
            .resting(.palm, x: 1.06, y: Prop.seatHeight, z: 0.2)
        let ready: KeyPose = held.bent([.pitch: 68, .hip: 48, .knee: 25, .shoulder: 90, .toes: 35, .ankle: 10])
        return Movement(keys: [ready, held], props: Prop.chair(front: 0.96, back: 1.42), playback: hold, camera: -15)
    }

    private static var kneeling: Movement {
        let held: KeyPose = onForearms(x: 0.86).bent([.pitch: 72, .shoulder: 72, .knee: 24, .ankle: -50])
            .resting(.knee, x: 0, z: 0.08)
            .resting(.tiptoes)
        let ready: KeyPose = held.bent([.pitch: 92, .hip: 42, .knee: 46, .shoulder: 105, .elbow: 75])
        return Movement(keys: [ready, held], playback: hold)
    }

    private static var full: Movement {
        Movement(keys: [kneesDown(plank), plank], playback: hold)
    }

    private static var side: Movement {
        let held: KeyPose = KeyPose()
            .bent([.roll: 75, .legOut: -3])
            .bracing([.ankle, .spineSide])
            .bent([.armOut: 76, .elbow: 90, .palmDown: 85], .right)
            .withHandsOnHips(.left)
            .resting(.elbow, .right, x: 0, z: 0.645)
            .resting(.palm, .right, x: 0.31, z: 0.645)
            .resting(.edgeOfFoot, .right, x: 0.04, z: -0.715)
            .touching(.instep, .left, to: .instep, of: .right)
        let ready: KeyPose = held.bent([.roll: 68, .spineSide: -33, .hip: 10, .knee: 20])
            .bent([.legOut: -18, .armOut: 35], .right)
            .bent([.legOut: 9], .left)
            .resting(.sideOfSeat, x: 0)
            .resting(.sideOfKnee, .right)
            .freeing(.instep)
            .bracing([.pitch])
        return Movement(keys: [ready, held.bracing([.legOut], .right)], playback: hold, camera: 75)
    }

    private static var oneLeg: Movement {
        let lifted: KeyPose = plank.freeing(.toes, only: .left).bent([.hip: -16, .toes: 10, .ankle: -10], .left)
        return Movement(keys: [plank, lifted], playback: hold, camera: -30)
    }

    private static var long: Movement {
        let held: KeyPose = onToes(onForearms(x: 1.56)).bent([.pitch: 86, .shoulder: 122, .elbow: 52])
        return Movement(keys: [kneesDown(held), held], playback: hold, camera: 8)
    }

    // MARK: Poses

    private static let hold: Movement.Playback = .thereAndBack(pause: 5)

    private static let plank: KeyPose = onToes(onForearms(x: 1.36))

    /// `x` is the elbows'.
    private static func onForearms(x: Double) -> KeyPose {
        let elbowToPalm: Double = 0.31
        return KeyPose()
            .bent([.pitch: 83, .shoulder: 83, .elbow: 88, .palmDown: 85, .reach: 5])
            .resting(.elbow, x: x, z: 0.18)
            .resting(.palm, x: x + elbowToPalm, z: 0.15)
    }

    private static func onToes(_ pose: KeyPose) -> KeyPose {
        pose.bent([.toes: 80, .ankle: 3])
            .resting(.toes, x: 0, z: 0.09)
    }

    private static func kneesDown(_ pose: KeyPose) -> KeyPose {
        pose.bent([.hip: 20, .knee: 38])
            .resting(.knee)
    }
}

extension Spot {
    fileprivate static let sideOfKnee: Spot = Spot(bone: .shank, point: .zero, radius: 0.056)
    fileprivate static let sideOfSeat: Spot = Spot(bone: .pelvis, point: Vector(0, 0.02, 0.062), radius: 0.1)
    fileprivate static let tiptoes: Spot = Spot(bone: .toes, point: Vector(0.05, -0.005, 0), radius: 0.017)
    fileprivate static let edgeOfFoot: Spot = Spot(bone: .foot, point: Vector(0.04, -0.035, 0.006), radius: 0.036)
    fileprivate static let instep: Spot = Spot(bone: .foot, point: Vector(0.04, -0.035, -0.04))
}
