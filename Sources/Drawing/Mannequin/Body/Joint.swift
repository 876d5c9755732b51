/// One way in which the body can move. Zero is standing straight with the arms down, facing +x, with the right at +z.
enum Joint: Int, CaseIterable, Sendable {
    /// Where the pelvis is, in metres. Every other joint is an angle.
    case x, y, z
    /// The whole body: forward, to the right, and round to the left.
    case pitch, roll, turn
    case spine, spineSide, spineTurn, neck
    // Each of these exists on both sides.
    case shrug, reach, shoulder, armOut, armIn, elbow, palmDown, wrist, wristSide, fingers
    case hip, legOut, legIn, knee, ankle, ankleIn, toes

    /// The joint of each value of a `Posture`: all of them for the right, then the paired ones again for the left.
    static let inPostureOrder = allCases + paired
    /// How many values a `Posture` has.
    static let dimensions = inPostureOrder.count
    /// This many values come before the angles.
    static let translationCount = 3

    /// The range of each value of a `Posture`, in radians.
    static let limits = inPostureOrder.map { joint in
        radians(degrees: joint.range.lowerBound)...radians(degrees: joint.range.upperBound)
    }

    /// A hand that bears weight on a bar keeps in line with its forearm. In radians.
    static let grippingLimits: [Joint: ClosedRange<Double>] = [
        .wrist: radians(degrees: -22)...radians(degrees: 22),
        .wristSide: radians(degrees: -24)...radians(degrees: 20),
    ]

    private static let paired = allCases.filter(\.isPaired)

    var isPaired: Bool { rawValue >= Self.shrug.rawValue }

    /// Its place in a `Posture`.
    func index(_ side: Side) -> Int {
        guard isPaired, side == .left else { return rawValue }
        return rawValue + Self.paired.count
    }

    /// Degrees. A little past the clinical ranges, as deep squats and bridges are.
    var range: ClosedRange<Double> {
        switch self {
        case .x, .y, .z, .pitch, .roll, .turn: -720...720
        case .spine: -80...90
        case .spineSide, .spineTurn: -35...35
        case .neck: -65...80
        case .shrug: -10...30
        case .reach: -20...20
        case .shoulder: -85...200
        case .armOut: -40...180
        case .armIn: -100...90
        // A dead straight arm gives the solver no hint of which way to bend it.
        case .elbow: 4...155
        case .knee: 0...155
        case .palmDown: -90...90
        case .wrist: -80...100
        case .wristSide: -40...25
        case .fingers, .toes: 0...90
        case .hip: -35...140
        case .legOut: -30...50
        case .legIn: -50...45
        case .ankle: -55...40
        case .ankleIn: -20...30
        }
    }

    /// How firmly it keeps to a key pose's angle when contacts pull it away. The trunk holds and the ends give.
    var stiffness: Double {
        switch self {
        case .x, .y, .z: 0.02
        case .spineSide, .spineTurn, .roll, .turn, .fingers: 3
        case .spine, .knee: 2
        case .hip, .neck, .shrug, .reach: 1.4
        case .elbow, .legOut: 0.8
        case .pitch, .armOut, .legIn: 0.5
        case .shoulder, .armIn, .ankleIn, .wristSide: 0.3
        case .ankle, .toes, .palmDown, .wrist: 0.12
        }
    }
}

func radians(degrees: Double) -> Double { degrees * .pi / 180 }
