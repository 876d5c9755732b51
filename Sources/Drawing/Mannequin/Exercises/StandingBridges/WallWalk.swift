import Meshes

/// Between standing and an arch, with the hands on a wall. One hand or foot moves at a time.
enum WallWalk {
    static var down: Movement {
        let keys: [KeyPose] = descent + WayUp.keys + stepsBackToWall
        return Movement(keys: keys, props: wall, playback: .circuit, seconds: 27, camera: 22, iconKey: 4)
    }

    static var up: Movement {
        Movement(keys: descent.reversed(), props: wall, seconds: 12, camera: 22, iconKey: 4)
    }

    /// A measure in metres for each side.
    private struct Pair {
        let right: Double
        let left: Double

        init(_ right: Double, _ left: Double) {
            self.right = right
            self.left = left
        }

        subscript(side: Side) -> Double { side == .right ? right : left }
    }

    /// The feet end at 0, which leaves room to lie down.
    private static let wallX: Double = -1.2
    private static let wall: [Prop] = [.wall(x: wallX)]
    private static let startX: Double = -0.48
    private static let halfwayX: Double = -0.24

    private static let descent: [KeyPose] = [
        standing(feet: Pair(startX, startX)).balanced(x: startX + 0.04),
        atStart(Bridges.leaning(0.1).bent([.shoulder: 100, .elbow: 70, .wrist: 20])).balanced(x: startX + 0.04),
        walking(0.5, hands: Pair(1.35, 1.35), feet: Pair(startX, startX)).balanced(x: startX - 0.02),
        walking(0.55, hands: Pair(1.1, 1.35), feet: Pair(startX, startX), sway: -0.04),
        walking(0.6, hands: Pair(1.1, 1.35), feet: Pair(halfwayX, startX), sway: -0.04),
        walking(0.66, hands: Pair(1.1, 0.95), feet: Pair(halfwayX, startX), sway: 0.04),
        walking(0.7, hands: Pair(1.1, 0.95), feet: Pair(halfwayX, halfwayX), sway: 0.04),
        walking(0.8, hands: Pair(0.65, 0.95), feet: Pair(halfwayX, halfwayX)),
        walking(0.9, hands: Pair(0.65, 0.45), feet: Pair(halfwayX, halfwayX)),
        walking(1.05, hands: Pair(0, 0.45), feet: Pair(halfwayX, halfwayX)),
        walking(1.1, hands: Pair(0, 0), feet: Pair(halfwayX, halfwayX)),
        Bridges.feetPlanted(Bridges.arched(), .left, x: halfwayX).balanced(x: -0.5, z: -0.02),
        Bridges.fullArch,
    ]

    /// Each foot lifts only once the weight is over the other.
    private static let stepsBackToWall: [KeyPose] = [
        standing(feet: Pair(0, 0)).bent([.pitch: 10, .hip: 25, .knee: 25]).balanced(x: 0.04),
        standing(feet: Pair(0, 0)).balanced(x: 0.02, z: -overOneFoot),
        striding.balanced(x: -0.02, z: -overOneFoot),
        rockedBack.balanced(x: startX + 0.15, z: overOneFoot),
        standing(feet: Pair(startX, startX)).balanced(x: startX + 0.06, z: overOneFoot),
    ]

    private static let overOneFoot: Double = 0.11

    private static let striding: KeyPose = standing(feet: Pair(startX, 0))
        .bent([.pitch: 14, .shoulder: 12])
        .bent([.hip: -16, .ankle: 30], .right)
        .bent([.hip: 32, .knee: 34], .left)

    private static let rockedBack: KeyPose = striding.bent([.pitch: 8])
        .bent([.hip: 14, .knee: 26, .ankle: 20], .right)
        .bent([.hip: 32, .knee: 4], .left)

    private static func atStart(_ pose: KeyPose) -> KeyPose {
        Bridges.feetPlanted(pose, x: startX)
    }

    private static func standing(feet: Pair) -> KeyPose {
        let upright: KeyPose = Bridges.planted.bent([.armOut: 8, .elbow: 8, .fingers: 8, .hip: 2, .knee: 4])
        return placingFeet(of: upright, at: feet)
    }

    private static func placingFeet(of pose: KeyPose, at feet: Pair) -> KeyPose {
        Side.allCases.reduce(pose) { pose, side in Bridges.feetPlanted(pose, side, x: feet[side]) }
    }

    /// `hands` are heights on the wall, where 0 is on the floor. The weight is `sway` metres to the right.
    private static func walking(_ depth: Double, hands: Pair, feet: Pair, sway: Double = 0) -> KeyPose {
        var pose: KeyPose = placingFeet(of: Bridges.leaning(depth), at: feet)
            .bent([.elbow: 45])
            .balanced(x: nil, z: sway)
        for side in Side.allCases {
            if hands[side] == 0 {
                pose = pose.resting(.palm, side, x: Bridges.archHandsX, z: 0.25, heading: Bridges.fingersToFeet)
                    .bent([.elbow: 12], side)
            } else {
                let towardWall: Vector = Vector(-1, 0, 0)
                pose = pose.resting(.palm, side, x: wallX, y: hands[side], z: 0.25, facing: towardWall, heading: .down)
            }
        }
        return pose
    }
}
