import Meshes

/// All that a pose asks of the body, as linear wishes about a small step from one posture.
struct PoseEquations {
    private typealias Slope = NormalEquations.Slope

    private enum Weight {
        static let contact = 120.0
        static let balance: Double = 40.0
        static let flesh: Double = 40.0
        /// A palm or a sole must lie flat.
        static let facing = 12.0
        /// A hand round a bar may sit askew.
        static let gripFacing = 1.5
        static let heading = 1.5
        static let braced: Double = 10.0
        /// A wrist that is otherwise slack is held firm on a bar.
        static let grippingWrist: Double = 0.8
    }

    /// Flesh yields by this many metres before it pushes back.
    private static let fleshGive: Double = 0.008

    private static let axes: [Vector] = [.unitX, .unitY, .unitZ]

    private(set) var equations = NormalEquations(size: Joint.dimensions)
    private let posture: Posture

    /// Unless the body `isSolid`, its limbs may pass through it.
    init(for pose: KeyPose, at posture: Posture, among props: [Prop], isSolid: Bool) {
        self.posture = posture
        for contact in pose.contacts {
            holdPlace(of: contact)
            holdDirections(of: contact)
            if contact.spot == .grip {
                holdWrist(on: contact.side, near: pose.values)
            }
        }
        if let x = pose.balance.x {
            holdCentreOfMass(at: x, along: .unitX)
        }
        if let z = pose.balance.z {
            holdCentreOfMass(at: z, along: .unitZ)
        }
        for prop in props {
            keepOut(of: prop)
        }
        if isSolid {
            keepLimbsApart()
        }
        holdJoints(near: pose)
    }

    // MARK: The wishes

    private mutating func holdPlace(of contact: Contact) {
        let miss = contact.miss(in: posture)
        for axis in 0..<3 where contact.holds(axis: axis) {
            let direction = Self.axes[axis]
            var slopes = slopes(of: contact.spot, contact.side, along: direction)
            if let partner = contact.partner {
                slopes += self.slopes(of: partner.spot, partner.side, along: -direction)
            }
            equations.add(slopes, miss: miss[axis], weight: Weight.contact)
        }
    }

    private mutating func holdDirections(of contact: Contact) {
        if let facing = contact.facing {
            let weight = contact.spot == .grip ? Weight.gripFacing : Weight.facing
            aim(contact.spot.normal, of: contact, at: facing, weight: weight)
        }
        if let heading = contact.heading {
            aim(contact.spot.heading, of: contact, at: heading, weight: Weight.heading)
        }
    }

    /// `local` is a direction in the spot's bone. A round spot has none.
    private mutating func aim(_ local: Vector, of contact: Contact, at wanted: Vector, weight: Double) {
        guard local != .zero else { return }
        let bone = contact.spot.bone.index(contact.side)
        let direction = posture.bones[bone].rotation.turn(local.on(contact.side))
        for axis in 0..<3 {
            let slopes = slopes(ofDirection: direction, on: bone, along: Self.axes[axis])
            equations.add(slopes, miss: direction[axis] - wanted[axis], weight: weight)
        }
    }

    private mutating func holdWrist(on side: Side, near wanted: [Double]) {
        let index: Int = Joint.wrist.index(side)
        equations.add(unknown: index, miss: posture.values[index] - wanted[index], weight: Weight.grippingWrist)
    }

    private mutating func holdCentreOfMass(at wanted: Double, along axis: Vector) {
        var centre = 0.0
        var rates = [Double](repeating: 0, count: Joint.dimensions)
        for mass in Mass.all {
            let point = posture.bones[mass.link].place(mass.point)
            centre += point.dot(axis) * mass.share
            for slope in slopes(ofPoint: point, on: mass.link, along: axis) {
                rates[slope.unknown] += slope.rate * mass.share
            }
        }
        let slopes = rates.enumerated().map { joint, rate in Slope(unknown: joint, rate: rate) }
        equations.add(slopes, miss: centre - wanted, weight: Weight.balance)
    }

    /// Each bone is pushed out by its deepest ball.
    private mutating func keepOut(of prop: Prop) {
        for bone in Skeleton.links.indices {
            let placement = posture.bones[bone]
            guard prop.distance(to: placement.position) < Carving.reaches[bone] else { continue }

            var deepest: Vector?
            var leastClearance = 0.0
            for sphere in Carving.spheres[bone] {
                let centre = placement.place(sphere.centre)
                let clearance = prop.distance(to: centre) - sphere.radius
                if clearance < leastClearance {
                    deepest = centre
                    leastClearance = clearance
                }
            }
            guard let deepest else { continue }
            let slopes = slopes(ofPoint: deepest, on: bone, along: prop.outward(at: deepest))
            equations.add(slopes, miss: leastClearance, weight: Weight.contact)
        }
    }

    private mutating func keepLimbsApart() {
        for overlap in Flesh.overlaps(in: posture, deeperThan: Self.fleshGive) {
            let first: Vector = overlap.balls.first.centre
            let second: Vector = overlap.balls.second.centre
            let apart: Vector = (first - second).normalized
            var slopes: [Slope] = slopes(ofPoint: first, on: overlap.links.first, along: apart)
            slopes += self.slopes(ofPoint: second, on: overlap.links.second, along: -apart)
            equations.add(slopes, miss: Self.fleshGive - overlap.depth, weight: Weight.flesh)
        }
    }

    private mutating func holdJoints(near pose: KeyPose) {
        let limits: [ClosedRange<Double>] = pose.limits
        for (index, joint) in Joint.inPostureOrder.enumerated() {
            let value = posture.values[index]
            let weight: Double = pose.braced.contains(index) ? Weight.braced : joint.stiffness
            equations.add(unknown: index, miss: value - pose.values[index], weight: weight)
            equations.limit(index, to: limits[index], at: value)
        }
    }

    // MARK: The Jacobian

    private func slopes(of spot: Spot, _ side: Side, along axis: Vector) -> [Slope] {
        slopes(ofPoint: spot.position(side, in: posture), on: spot.bone.index(side), along: axis)
    }

    /// How fast a point of a bone moves along `axis` as each joint moves.
    private func slopes(ofPoint point: Vector, on bone: Int, along axis: Vector) -> [Slope] {
        var slopes = [
            Slope(unknown: Joint.x.rawValue, rate: axis.x),
            Slope(unknown: Joint.y.rawValue, rate: axis.y),
            Slope(unknown: Joint.z.rawValue, rate: axis.z),
        ]
        for link in Self.chain(from: bone) {
            let pivot = posture.bones[link].position
            // Written out, because subtracting vectors is slow in a debug build.
            let lever = Vector(point.x - pivot.x, point.y - pivot.y, point.z - pivot.z)
            appendHinges(of: link, moment: lever.cross(axis), to: &slopes)
        }
        return slopes
    }

    /// The same for a direction, which turns with its bone but does not shift.
    private func slopes(ofDirection direction: Vector, on bone: Int, along axis: Vector) -> [Slope] {
        let moment = direction.cross(axis)
        var slopes: [Slope] = []
        for link in Self.chain(from: bone) {
            appendHinges(of: link, moment: moment, to: &slopes)
        }
        return slopes
    }

    private func appendHinges(of link: Int, moment: Vector, to slopes: inout [Slope]) {
        for (hinge, axis) in zip(Skeleton.links[link].hinges, posture.axes[link]) {
            slopes.append(Slope(unknown: hinge.joint, rate: axis.dot(moment) * hinge.share))
        }
    }

    /// The bone, its parent, and so on to the pelvis.
    private static func chain(from bone: Int) -> some Sequence<Int> {
        sequence(first: bone) { Skeleton.links[$0].parent }
    }
}
