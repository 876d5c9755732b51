import Meshes

enum Bone: Int, CaseIterable, Sendable {
    case pelvis, waist, ribs, chest, neck, head
    // Each of these exists on both sides.
    case collar, upperArm, forearm, hand, fingers, fingertips, thigh, shank, foot, toes

    var isPaired: Bool { rawValue >= Self.collar.rawValue }

    /// Its place in `Skeleton.links`.
    func index(_ side: Side) -> Int {
        isPaired && side == .left ? rawValue + Self.allCases.count - Self.collar.rawValue : rawValue
    }
}

/// A figure 1.75 m tall, with the proportions of Winter's "Biomechanics and Motor Control of Human Movement".
enum Skeleton {
    struct Link: Sendable {
        let bone: Bone
        let side: Side
        let parent: Int?
        let offset: Vector
        /// Applied in order. A joint that is spread over several bones turns each by its share.
        let hinges: [(joint: Int, axis: Vector, share: Double)]
    }

    static let links: [Link] = Side.allCases.flatMap { side in
        Bone.allCases.filter { side == .right || $0.isPaired }.map { bone in
            let (parent, offset, hinges) = layout(of: bone)
            let mirror = Vector(side.rawValue, side.rawValue, 1)
            return Link(
                bone: bone, side: side, parent: parent?.index(side), offset: offset.on(side),
                hinges: hinges.map { ($0.0.index(side), $0.1.normalized * mirror, $0.1.length) })
        }
    }

    /// For the right side. An axis's length is its share.
    private static func layout(of bone: Bone) -> (Bone?, Vector, [(Joint, Vector)]) {
        let (x, y, z) = (Vector(1, 0, 0), Vector(0, 1, 0), Vector(0, 0, 1))
        let spine: [(Joint, Vector)] = [(.spine, -z / 3), (.spineSide, x / 3), (.spineTurn, y / 3)]
        return switch bone {
        case .pelvis: (nil, .zero, [(.pitch, -z), (.roll, x), (.turn, y)])
        case .waist: (.pelvis, y * 0.1, spine)
        case .ribs: (.waist, y * 0.09, spine)
        case .chest: (.ribs, y * 0.09, spine)
        case .neck: (.chest, y * 0.245, [(.neck, -z * 0.6)])
        case .head: (.neck, y * 0.085, [(.neck, -z * 0.4)])
        case .collar: (.chest, Vector(0, 0.205, 0.03), [(.shrug, -x), (.reach, y)])
        case .upperArm: (.collar, z * 0.155, [(.shoulder, z), (.armOut, -x), (.armIn, y)])
        case .forearm: (.upperArm, y * -0.32, [(.elbow, z), (.palmDown, y)])
        case .hand: (.forearm, y * -0.256, [(.wrist, -x), (.wristSide, z)])
        case .fingers: (.hand, y * -0.1, [(.fingers, x)])
        case .fingertips: (.fingers, y * -0.048, [(.fingers, x)])
        case .thigh: (.pelvis, z * 0.088, [(.hip, z), (.legOut, -x), (.legIn, y)])
        case .shank: (.thigh, y * -0.429, [(.knee, -z)])
        case .foot: (.shank, y * -0.431, [(.ankle, z), (.ankleIn, x)])
        case .toes: (.foot, Vector(0.135, -0.048, 0), [(.toes, z)])
        }
    }
}

/// Every joint's value, in radians or metres, and where that puts every bone.
struct Posture: Sendable {
    let values: [Double]
    private(set) var bones: [Placement] = []
    /// For each bone, its own hinges' axes in the room.
    private(set) var axes: [[Vector]] = []

    init(_ values: [Double]) {
        self.values = values
        for link in Skeleton.links {
            let parent = link.parent.map { bones[$0] } ?? Placement(Vector(values[0], values[1], values[2]))
            var placement = Placement(parent.place(link.offset), parent.rotation)
            axes.append(
                link.hinges.map { hinge in
                    placement.rotation =
                        placement.rotation * .about(hinge.axis, radians: values[hinge.joint] * hinge.share)
                    return placement.rotation.turn(hinge.axis)
                })
            bones.append(placement)
        }
    }
}

extension Vector {
    /// What is written for the right side, mirrored for the left.
    func on(_ side: Side) -> Vector { Vector(x, y, z * side.rawValue) }
}
