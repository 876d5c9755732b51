import Meshes

enum LegRaises {
    private static let lying = KeyPose().bent([
        .pitch: -90, .shoulder: -8, .armOut: 10, .elbow: 3, .palmDown: 85, .ankle: -22, .legOut: -1.5,
    ])
    .resting(.pelvis, x: 0, z: 0).resting(.chest).resting(.head).resting(
        .palm, x: 0.145, z: 0.29, heading: Vector(1, 0, 0.15))

    private static func flat(hip: Double, knee: Double) -> KeyPose { lying.bent([.hip: hip, .knee: knee]) }

    /// As the legs rise the pelvis curls under, and the trunk drifts back.
    private static func hanging(thighs: Double, knee: Double) -> KeyPose {
        PullUps.longHang.bent([
            .pitch: -thighs * 0.22, .spine: thighs * 0.1, .hip: thighs * 0.8, .knee: knee,
            .shoulder: 174 - thighs * 0.14,
        ])
    }

    private static let seated = KeyPose().bent([
        .pitch: -42, .spine: 14, .neck: 18, .hip: 26, .ankle: -20, .legOut: -1.5,
    ])
    .bent([.shoulder: -22, .armOut: 8, .elbow: 40, .palmDown: 80, .wrist: 70])
    .resting(.pelvis, x: -0.08, y: 0.45, z: 0).resting(.palm, x: -0.2, y: 0.45, z: 0.22)

    static let steps = [
        Movement(
            keys: [seated, seated.bent([.pitch: -32, .spine: 20, .hip: 108, .knee: 120])],
            props: Prop.chair(front: 0, back: -0.5)),
        Movement(keys: [flat(hip: 47, knee: 90), flat(hip: 90, knee: 90)]),
        Movement(keys: [flat(hip: 23, knee: 45), flat(hip: 108, knee: 45)]),
        Movement(
            keys: [
                flat(hip: 23, knee: 45), flat(hip: 105, knee: 45), flat(hip: 90, knee: 0), flat(hip: 45, knee: 0),
                flat(hip: 1, knee: 0),
            ],
            playback: .circuit, seconds: 7, iconKey: 3),
        Movement(keys: [flat(hip: 1, knee: 0), flat(hip: 90, knee: 0)]),
        Movement(keys: [hanging(thighs: 0, knee: 0), hanging(thighs: 90, knee: 90)], props: PullUps.bar, camera: 35),
        Movement(keys: [hanging(thighs: 5, knee: 45), hanging(thighs: 110, knee: 45)], props: PullUps.bar, camera: 35),
        Movement(
            keys: [(5, 45), (110, 45), (90, 0), (45, 0), (0, 0)].map(hanging), props: PullUps.bar, playback: .circuit,
            seconds: 7, camera: 35,
            iconKey: 2),
        Movement(
            keys: [hanging(thighs: 45, knee: 0), hanging(thighs: 90, knee: 0)], props: PullUps.bar, camera: 35,
            iconKey: 0),
        Movement(keys: [hanging(thighs: 0, knee: 0), hanging(thighs: 90, knee: 0)], props: PullUps.bar, camera: 35),
    ]
}
