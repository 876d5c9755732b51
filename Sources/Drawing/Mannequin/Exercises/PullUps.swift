import Meshes

enum PullUps {
    static let barHeight = 2.35
    static let bar = Prop.bar(height: barHeight)
    static let longHang = KeyPose().bent([
        .shoulder: 174, .armOut: 7, .elbow: 5, .palmDown: 85, .shrug: 14, .ankle: -28, .legOut: -1,
    ])
    .gripping(y: barHeight, z: 0.25).balanced(x: 0)

    private static let hang = longHang.bent([.hip: 12, .knee: 55])

    private static func midway(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: -10, .shoulder: 98, .armOut: 22, .elbow: 88, .shrug: 4, .hip: 18])
    }

    private static func top(_ pose: KeyPose, bar height: Double = barHeight) -> KeyPose {
        pose.bent([
            .pitch: -14, .shoulder: 22, .armOut: 22, .armIn: -15, .elbow: 142, .shrug: 0, .neck: -8, .hip: 22,
            .wrist: -15,
        ])
        .placing(.head, x: -0.17, y: height + 0.16)
    }

    private static func close(_ pose: KeyPose) -> KeyPose {
        pose.bent([.armOut: -4, .armIn: 18]).gripping(y: barHeight, z: 0.06)
    }

    private static func oneArmed(_ pose: KeyPose) -> KeyPose {
        pose.freeing(.grip).gripping(.right, y: barHeight, z: 0.1).balanced(x: 0, z: 0.05).bent([.roll: -7]).bent(
            [.armOut: 2, .armIn: 10], .right
        )
        .bent(
            [.shoulder: 15, .armOut: 48, .armIn: 0, .elbow: 20, .palmDown: 0, .wrist: 0, .shrug: 0, .fingers: 15], .left
        )
    }

    private static func holdingWrist(_ pose: KeyPose, shoulder: Double, elbow: Double) -> KeyPose {
        oneArmed(pose).touching(.palm, .left, to: .wrist, of: .right)
            .bent(
                [.shoulder: shoulder, .armOut: -5, .armIn: 40, .elbow: elbow, .palmDown: 20, .fingers: 55, .shrug: 8],
                .left)
    }

    private static func holdingTowel(_ pose: KeyPose, shoulder: Double, elbow: Double) -> KeyPose {
        oneArmed(pose).bent([.shoulder: shoulder, .armOut: 25, .elbow: elbow], .left).gripping(
            .left, x: 0, y: 1.82, z: 0.36, thumb: .up)
    }

    private static let vertical = KeyPose().bent([.pitch: 2, .shoulder: -5, .armOut: 15, .armIn: 35, .elbow: 115])
        .resting(.sole, x: 0.135, z: 0.09).gripping(.right, x: 0.33, y: 1.2, z: 0, thumb: .up).gripping(
            .left, x: 0.33, y: 1.3, z: 0, thumb: .up)
    private static let horizontal = KeyPose().bent([
        .pitch: -78, .shoulder: 75, .armOut: 7, .elbow: 4, .palmDown: 85, .neck: 10, .ankle: -10,
    ])
    .gripping(y: 0.9, z: 0.27).resting(.heel, x: 1.08, z: 0.06)
    private static let jackknife = longHang.balanced(x: nil).bent([.hip: 85, .ankle: -15]).gripping(y: 1.86, z: 0.25)
        .resting(.heel, x: 0.78, y: 0.75, z: 0.06)

    static let steps = [
        Movement(
            keys: [
                vertical, vertical.bent([.pitch: -12, .ankle: -12, .shoulder: 62, .armOut: -16, .armIn: 5, .elbow: 6]),
            ],
            props: [.rod(Vector(0.33, 0.016, 0), Vector(0.33, 2.05, 0), radius: 0.016)], camera: 15),
        Movement(
            keys: [
                horizontal,
                horizontal.bent([.pitch: -58, .shoulder: -20, .armOut: 40, .elbow: 115, .reach: -10]).placing(
                    .chest, y: 0.69),
            ],
            props: Prop.bar(height: 0.9), iconKey: 0),
        Movement(
            keys: [jackknife, top(jackknife, bar: 1.86).bent([.pitch: -30, .hip: 25])],
            props: Prop.bar(height: 1.86) + Prop.table(x: 0.7...1.25, height: 0.75), iconKey: 0),
        Movement(keys: [midway(hang), top(hang)], props: bar, camera: 45, iconKey: 0),
        Movement(keys: [hang, midway(hang), top(hang)], props: bar, camera: 45),
        Movement(keys: [hang, midway(hang), top(hang)].map(close), props: bar, camera: 60),
        Movement(
            keys: [
                holdingWrist(hang, shoulder: 150, elbow: 40), holdingWrist(midway(hang), shoulder: 85, elbow: 85),
                holdingWrist(top(hang), shoulder: 15, elbow: 120),
            ],
            props: bar, camera: 62, iconKey: 1),
        Movement(keys: [midway(hang), top(hang)].map(oneArmed), props: bar, camera: 62, iconKey: 0),
        Movement(
            keys: [
                holdingTowel(hang, shoulder: 55, elbow: 125), holdingTowel(midway(hang), shoulder: 5, elbow: 125),
                oneArmed(top(hang)),
            ],
            props: bar + [.rod(Vector(0, barHeight, -0.36), Vector(0, 1.72, -0.36), radius: 0.016, Prop.accent)],
            camera: 65, iconKey: 0),
        Movement(keys: [hang, midway(hang), top(hang)].map(oneArmed), props: bar, camera: 62),
    ]
}
