import Meshes

/// Inverse kinematics by damped least squares: the posture nearest to a key pose's angles that keeps its contacts,
/// stays out of the props and bends no joint too far.
struct Solver {
    private static let (contactWeight, facingWeight, headingWeight, balanceWeight) = (120.0, 12.0, 1.5, 15.0)
    private static let joints = Side.allCases.flatMap { side in Joint.allCases.filter { side == .right || $0.isPaired }
    }
    private static let ranges = joints.map { $0.range.lowerBound * .pi / 180...$0.range.upperBound * .pi / 180 }

    /// Shares of the body's mass, and how far up or down each bone they lie.
    private static let masses: [(bone: Bone, y: Double, share: Double)] = [
        (.pelvis, 0.05, 0.2), (.chest, 0.08, 0.3), (.head, 0.1, 0.08), (.upperArm, -0.15, 0.028),
        (.forearm, -0.16, 0.022),
        (.thigh, -0.19, 0.1), (.shank, -0.25, 0.06),
    ]

    private let pose: KeyPose
    private var posture: Posture
    private var equations = NormalEquations(size: Joint.dimensions)

    /// A pose that is written by hand starts far off, so its contacts are met first, with the props out of the way.
    static func solve(_ pose: KeyPose, among props: [Prop], isNearlySolved: Bool)
        -> Posture
    {
        var solver = Solver(pose: pose, posture: Posture(pose.values))
        if !isNearlySolved {
            solver.iterate(among: [], times: 1, isShiftOnly: true)
            solver.iterate(among: [], times: 40)
        }
        solver.iterate(among: [.floor] + props + (pose.ball.map { [.ball($0)] } ?? []), times: isNearlySolved ? 30 : 60)
        return solver.posture
    }

    private mutating func iterate(among props: [Prop], times: Int, isShiftOnly: Bool = false) {
        var best = (posture: posture, disappointment: Double.infinity)
        var damping = 0.3
        defer { if !isShiftOnly { posture = best.posture } }
        var accepted = equations
        for _ in 0..<times {
            equations = NormalEquations(size: Joint.dimensions)
            for contact in pose.contacts { hold(contact) }
            keepBalance()
            keepOut(of: props)
            for (index, joint) in Self.joints.enumerated() {
                let value = posture.values[index]
                equations.add([(index, 1)], miss: value - pose.values[index], weight: joint.stiffness)

                equations.hold(index, ifPushedOutOf: Self.ranges[index], at: value)
            }
            // A step that made things worse is taken back, and tried again with more caution.
            if equations.disappointment < best.disappointment {
                (best, accepted, damping) = ((posture, equations.disappointment), equations, max(0.3, damping * 0.6))
            } else {
                (posture, equations, damping) = (best.posture, accepted, damping * 2.5)
            }
            for index in Self.joints.indices {
                equations.add([(index, 1)], miss: 0, weight: isShiftOnly && index > 2 ? 1e4 : damping)
            }
            let step = equations.solve()
            let longest = step.dropFirst(3).map(abs).max() ?? 0
            let share = min(1, 0.3 / max(longest, 1e-9))
            posture = Posture(
                step.indices.map {
                    min(
                        max(posture.values[$0] + step[$0] * share, Self.ranges[$0].lowerBound),
                        Self.ranges[$0].upperBound)
                })
            if longest < 0.002, step.prefix(3).allSatisfy({ abs($0) < 0.001 }) { return }
        }
    }

    private mutating func hold(_ contact: Contact) {
        let (bone, miss) = (contact.spot.bone.index(contact.side), contact.miss(in: posture))
        for axis in 0..<3 where contact.other != nil || contact.target[axis] != nil {
            var slopes = slopes(of: contact.spot.position(contact.side, in: posture), on: bone, along: Self.unit(axis))
            if let (spot, side) = contact.other {
                slopes += self.slopes(
                    of: spot.position(side, in: posture), on: spot.bone.index(side), along: -Self.unit(axis))
            }
            equations.add(slopes, miss: miss[axis], weight: Self.contactWeight)
        }
        let directions = [
            (contact.spot.normal, contact.facing, Self.facingWeight),
            (contact.spot.heading, contact.heading, Self.headingWeight),
        ]
        for case (let local, let wanted?, let weight) in directions where local != .zero {
            let direction = posture.bones[bone].rotation.turn(local.on(contact.side))
            // A hand round a bar may sit askew; a palm or a sole must lie flat.
            let weight = contact.spot == .grip ? 1.5 : weight
            for axis in 0..<3 {
                let slopes = slopes(of: direction, on: bone, along: Self.unit(axis), isDirection: true)
                equations.add(slopes, miss: direction[axis] - wanted[axis], weight: weight)
            }
        }
    }

    private mutating func keepBalance() {
        guard let balance = pose.balance else { return }
        for (axis, wanted) in [(0, balance.x), (2, balance.z)] {
            var (centre, sum) = (0.0, [Double](repeating: 0, count: Joint.dimensions))
            for (bone, y, share) in Self.masses {
                for index in Set(Side.allCases.map(bone.index)).sorted() {
                    let point = posture.bones[index].place(Vector(0, y, 0))
                    centre += point[axis] * share
                    for (joint, slope) in slopes(of: point, on: index, along: Self.unit(axis)) {
                        sum[joint] += slope * share
                    }
                }
            }
            equations.add(Array(zip(sum.indices, sum)), miss: centre - wanted, weight: Self.balanceWeight)
        }
    }

    /// Each bone is pushed out by its deepest ball.
    private mutating func keepOut(of props: [Prop]) {
        for prop in props {
            for (bone, spheres) in Carving.spheres.enumerated()
            where prop.distance(to: posture.bones[bone].position) < Carving.reaches[bone] {
                var deepest: (centre: Vector, clearance: Double)?
                for sphere in spheres {
                    let centre = posture.bones[bone].place(sphere.centre)
                    let clearance = prop.distance(to: centre) - sphere.radius
                    if clearance < deepest?.clearance ?? 0 { deepest = (centre, clearance) }
                }
                guard let (centre, clearance) = deepest else { continue }
                equations.add(
                    slopes(of: centre, on: bone, along: prop.outward(at: centre)), miss: clearance,
                    weight: Self.contactWeight)
            }
        }
    }

    /// How fast a point of a bone moves along `direction` as each joint moves.
    private func slopes(of point: Vector, on bone: Int, along direction: Vector, isDirection: Bool = false) -> [(
        Int, Double
    )] {
        var slopes = isDirection ? [] : [(0, direction.x), (1, direction.y), (2, direction.z)]
        for index in sequence(first: bone, next: { Skeleton.links[$0].parent }) {
            let origin = isDirection ? .zero : posture.bones[index].position
            let moment = Vector(point.x - origin.x, point.y - origin.y, point.z - origin.z).cross(direction)
            for (hinge, axis) in zip(Skeleton.links[index].hinges, posture.axes[index]) {
                slopes.append((hinge.joint, axis.dot(moment) * hinge.share))
            }
        }
        return slopes
    }

    private static func unit(_ axis: Int) -> Vector { Vector(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0) }
}
