import Meshes

enum Squats {
    private static let stand = KeyPose().bent([.legOut: 4, .legIn: -10, .armOut: 6, .elbow: 4, .fingers: 8])
        .resting(.sole, x: 0.135, z: 0.17, heading: Vector(1, 0, 0.25)).balanced(x: 0.04)
    private static let reaching = stand.bent([.shoulder: 85, .armOut: 0, .palmDown: 80])
    static let handsOnHips = stand.bent([
        .shoulder: -35, .armOut: 40, .armIn: 45, .elbow: 95, .wrist: 35, .palmDown: 40, .fingers: 20,
    ])
    .touching(.palm, to: .flank)

    private static func deep(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 15, .spine: 22, .neck: -25, .hip: 125, .knee: 145, .ankle: 35, .legOut: 14, .shoulder: 125])
    }

    private static func half(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 30, .spine: 5, .neck: -22, .hip: 92, .knee: 90, .ankle: 28, .legOut: 10])
    }

    /// The left leg is held straight, this many degrees forward of the trunk.
    private static func oneLegged(_ pose: KeyPose, lifted degrees: Double) -> KeyPose {
        pose.freeing(.sole).resting(.sole, .right, x: 0.135, z: 0.04).bent([.legOut: -2, .legIn: 0])
            .bent([.hip: degrees, .knee: 3, .ankle: 0], .left).balanced(x: 0.05, z: 0.02)
    }

    private static let pistolTop = oneLegged(reaching, lifted: 45)
    private static let pistolBottom = oneLegged(deep(reaching), lifted: 108).bent([.spine: 32]).placing(
        .heel, .left, y: 0.2)

    private static let shoulderstand = KeyPose()
        .bent([
            .pitch: -186, .spine: 32, .hip: 8, .neck: 68, .ankle: -25, .shoulder: -66, .armOut: 8, .elbow: 105,
            .palmDown: -70, .wrist: 30,
        ])
        .resting(.shoulders, x: 0, z: 0).resting(.head).resting(.elbow).touching(.palm, to: .loin)
    private static let jackknife = stand.balanced(x: nil).resting(.palm, x: 0.6, y: 0.45, z: 0.17)
        .bent([.pitch: 80, .hip: 82, .spine: 10, .neck: -15, .shoulder: 100, .palmDown: 80, .wrist: 75, .fingers: 0])
    private static let supported = stand.balanced(x: nil).resting(.palm, x: 0.42, y: 0.9, z: 0.22)
        .bent([.pitch: 4, .shoulder: 38, .palmDown: 80, .wrist: 50, .fingers: 0])
    private static let close = reaching.bent([.legOut: -2]).resting(
        .sole, x: 0.135, z: 0.075, heading: Vector(1, 0, 0.25))

    private static func footOnBall(_ pose: KeyPose) -> KeyPose {
        pose.withBall(x: 0.58, z: -0.1).resting(.heel, .left, x: 0.58, y: 0.24, z: 0.1)
    }

    static let steps = [
        Movement(
            keys: [shoulderstand, shoulderstand.bent([.pitch: -198, .spine: 48, .hip: 105, .knee: 115])], camera: -15,
            iconKey: 0),
        Movement(
            keys: [jackknife, deep(jackknife).bent([.pitch: 25, .shoulder: 75, .elbow: 40, .wrist: 30])],
            props: Prop.chair(front: 0.52, back: 0.98), camera: -10, iconKey: 0),
        Movement(
            keys: [
                supported,
                deep(supported).bent([
                    .pitch: 2, .spine: 8, .neck: -5, .hip: 118, .ankle: 25, .shoulder: 85, .elbow: 30, .wrist: -15,
                ]),
            ],
            props: Prop.table(x: 0.37...0.95, height: 0.9), camera: -12),
        Movement(keys: [handsOnHips, half(handsOnHips)], camera: 30),
        Movement(keys: [reaching, deep(reaching)], camera: 30),
        Movement(keys: [close, deep(close).bent([.legOut: 4])], camera: 58),
        Movement(keys: [footOnBall(pistolTop), footOnBall(pistolBottom.bent([.hip: 135, .knee: 55], .left))]),
        Movement(keys: [pistolTop, oneLegged(half(reaching).bent([.shoulder: 120]), lifted: 105)]),
        Movement(
            keys: [
                pistolTop.bent([.shoulder: 5, .armOut: 14, .wrist: 20], .right),
                pistolBottom.bent([.shoulder: 20, .armOut: 15, .elbow: 30, .wrist: 70, .fingers: 0], .right).resting(
                    .palm, .right, x: 0.08, y: 0.24, z: 0.3),
            ].map { $0.withBall(x: 0.08, z: 0.3) }, camera: 50),
        Movement(keys: [pistolTop, pistolBottom]),
    ]
}
