/// A rigid part of the body. A parent comes before its children.
enum Bone: Int, CaseIterable, Sendable {
    case pelvis, waist, ribs, chest, neck, head
    // Each of these exists on both sides.
    case collar, upperArm, forearm, hand, fingers, fingertips
    case thigh, shank, foot, toes

    /// The head and the neck count as trunk.
    enum Limb {
        case trunk, arm, leg
    }

    static let paired = allCases.filter(\.isPaired)

    var isPaired: Bool { rawValue >= Self.collar.rawValue }

    var limb: Limb {
        switch self {
        case .pelvis, .waist, .ribs, .chest, .neck, .head: .trunk
        case .collar, .upperArm, .forearm, .hand, .fingers, .fingertips: .arm
        case .thigh, .shank, .foot, .toes: .leg
        }
    }

    /// Where there is one such bone. One that is not paired counts as on the right.
    var sides: [Side] { isPaired ? Side.allCases : [.right] }

    /// Its place in `Skeleton.links`.
    func index(_ side: Side) -> Int {
        guard isPaired, side == .left else { return rawValue }
        return rawValue + Self.paired.count
    }
}
