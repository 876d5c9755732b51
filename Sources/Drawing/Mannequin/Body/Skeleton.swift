import Meshes

/// A figure 1.75 m tall, with the proportions of Winter's "Biomechanics and Motor Control of Human Movement".
enum Skeleton {
    /// One bone on one side.
    struct Link: Sendable {
        let bone: Bone
        let side: Side
        /// A place in `links`. Nil for the pelvis.
        let parent: Int?
        /// From the parent's joint to this bone's, in metres.
        let offset: Vector
        /// Applied in order.
        let hinges: [Hinge]
    }

    struct Hinge: Sendable {
        /// A place in a `Posture`'s values.
        let joint: Int
        let axis: Vector
        /// A joint that is spread over several bones turns each by its share.
        let share: Double
    }

    /// How a bone of the right side hangs on its parent. An axis's length is its share.
    private struct Layout {
        let parent: Bone?
        let offset: Vector
        let axes: KeyValuePairs<Joint, Vector>
    }

    static let links = Bone.allCases.map { link($0, .right) } + Bone.paired.map { link($0, .left) }

    private static func link(_ bone: Bone, _ side: Side) -> Link {
        let layout = layout(of: bone)
        // A mirror reverses the sense of turning, so an axis flips the coordinates that a point keeps.
        let mirror = Vector(side.sign, side.sign, 1)
        let hinges = layout.axes.map { joint, axis in
            Hinge(joint: joint.index(side), axis: axis.normalized * mirror, share: axis.length)
        }
        return Link(
            bone: bone,
            side: side,
            parent: layout.parent?.index(side),
            offset: layout.offset.on(side),
            hinges: hinges
        )
    }

    private static func layout(of bone: Bone) -> Layout {
        let x = Vector.unitX
        let y = Vector.unitY
        let z = Vector.unitZ
        let thirdOfSpine: KeyValuePairs<Joint, Vector> = [.spine: -z / 3, .spineSide: x / 3, .spineTurn: y / 3]
        return switch bone {
        case .pelvis: Layout(parent: nil, offset: .zero, axes: [.pitch: -z, .roll: x, .turn: y])
        case .waist: Layout(parent: .pelvis, offset: y * 0.1, axes: thirdOfSpine)
        case .ribs: Layout(parent: .waist, offset: y * 0.09, axes: thirdOfSpine)
        case .chest: Layout(parent: .ribs, offset: y * 0.09, axes: thirdOfSpine)
        case .neck: Layout(parent: .chest, offset: y * 0.245, axes: [.neck: -z * 0.6])
        case .head: Layout(parent: .neck, offset: y * 0.085, axes: [.neck: -z * 0.4])
        case .collar: Layout(parent: .chest, offset: Vector(0, 0.205, 0.03), axes: [.shrug: -x, .reach: y])
        case .upperArm: Layout(parent: .collar, offset: z * 0.155, axes: [.shoulder: z, .armOut: -x, .armIn: y])
        case .forearm: Layout(parent: .upperArm, offset: y * -0.32, axes: [.elbow: z, .palmDown: y])
        // In the other order, a wrist bent back to a right angle could not tilt sideways.
        case .hand: Layout(parent: .forearm, offset: y * -0.256, axes: [.wristSide: z, .wrist: -x])
        case .fingers: Layout(parent: .hand, offset: y * -0.1, axes: [.fingers: x])
        case .fingertips: Layout(parent: .fingers, offset: y * -0.048, axes: [.fingers: x])
        case .thigh: Layout(parent: .pelvis, offset: z * 0.088, axes: [.hip: z, .legOut: -x, .legIn: y])
        case .shank: Layout(parent: .thigh, offset: y * -0.429, axes: [.knee: -z])
        case .foot: Layout(parent: .shank, offset: y * -0.431, axes: [.ankle: z, .ankleIn: x])
        case .toes: Layout(parent: .foot, offset: Vector(0.135, -0.048, 0), axes: [.toes: z])
        }
    }
}
