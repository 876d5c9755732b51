import Meshes

/// One moment of an exercise. The contacts are the rule; the angles say which of the ways to keep them is meant.
///
/// Places are in metres. Each method acts on both sides unless one is named, and mirrors `z` and its directions for
/// the left. A spot has one contact at most, so a later one replaces it.
struct KeyPose: Sendable {
    /// A place on the floor. A coordinate that is nil is left to the contacts.
    struct Balance: Sendable {
        var x: Double?
        var z: Double?
    }

    /// As in a `Posture`.
    private(set) var values = [Double](repeating: 0, count: Joint.dimensions)
    /// The places in `values` of the joints that hardly give when contacts pull at them.
    private(set) var braced: Set<Int> = []
    private(set) var contacts: [Contact] = []
    /// The body's weight is over, or hangs under, this place.
    private(set) var balance: Balance = Balance()
    /// The middle of the ball, in an exercise that has one.
    private(set) var ball: Vector?

    /// The props that move with the pose.
    var props: [Prop] {
        guard let ball else { return [] }
        return [.ball(ball)]
    }

    /// As `Joint.limits`, but narrower for the wrist of a hand that grips.
    var limits: [ClosedRange<Double>] {
        var limits: [ClosedRange<Double>] = Joint.limits
        for contact in contacts where contact.spot == .grip {
            for (joint, range) in Joint.grippingLimits {
                limits[joint.index(contact.side)] = range
            }
        }
        return limits
    }

    // MARK: Writing a pose

    /// In degrees.
    func bent(_ angles: KeyValuePairs<Joint, Double>, _ only: Side? = nil) -> KeyPose {
        let sides = only.map { [$0] } ?? Side.allCases
        var pose = self
        for (joint, degrees) in angles {
            for side in sides {
                pose.values[joint.index(side)] = radians(degrees: degrees)
            }
        }
        return pose
    }

    /// These joints keep to their angles, and the others make up for it.
    func bracing(_ joints: [Joint], _ only: Side? = nil) -> KeyPose {
        let sides: [Side] = only.map { [$0] } ?? Side.allCases
        var pose: KeyPose = self
        for side in sides {
            pose.braced.formUnion(joints.map { $0.index(side) })
        }
        return pose
    }

    /// The spot lies on a surface that passes through the given place: unless told otherwise, the floor.
    func resting(
        _ spot: Spot,
        _ only: Side? = nil,
        x: Double? = nil,
        y: Double? = 0,
        z: Double? = nil,
        facing: Vector = .down,
        heading: Vector? = .unitX,
        glides: Bool = false
    ) -> KeyPose {
        let middleX = x.map { $0 - facing.x * spot.radius }
        let middleY = y.map { $0 - facing.y * spot.radius }
        let middleZ = z.map { $0 - facing.z * spot.radius }
        return adding(spot, only) { side in
            Contact(
                spot: spot,
                side: side,
                target: Self.target(x: middleX, y: middleY, z: middleZ, on: side),
                facing: facing.on(side),
                heading: heading?.on(side).normalized,
                glides: glides
            )
        }
    }

    /// The spot's middle is at the given place, touching nothing.
    func placing(_ spot: Spot, _ only: Side? = nil, x: Double? = nil, y: Double? = nil, z: Double? = nil) -> KeyPose {
        adding(spot, only) { side in
            Contact(spot: spot, side: side, target: Self.target(x: x, y: y, z: z, on: side), glides: true)
        }
    }

    /// The hand closes round a bar at the given place, with the thumb pointing along it.
    func gripping(
        _ only: Side? = nil,
        x: Double = 0,
        y: Double,
        z: Double,
        thumb: Vector = Vector(0, 0, -1)
    ) -> KeyPose {
        resting(.grip, only, x: x, y: y, z: z, facing: thumb, heading: nil, glides: true)
            .bent([.fingers: 85], only)
    }

    /// The spot touches another of the body, on the same side unless `otherSide` is given.
    func touching(_ spot: Spot, _ only: Side? = nil, to other: Spot, of otherSide: Side? = nil) -> KeyPose {
        adding(spot, only) { side in
            Contact(spot: spot, side: side, partner: Contact.Partner(spot: other, side: otherSide ?? side))
        }
    }

    func freeing(_ spot: Spot, only: Side? = nil) -> KeyPose {
        var pose = self
        pose.contacts.removeAll { contact in
            let isOnSide = only == nil || contact.side == only
            return contact.spot == spot && isOnSide
        }
        return pose
    }

    func balanced(x: Double?, z: Double? = 0) -> KeyPose {
        var pose = self
        pose.balance = Balance(x: x, z: z)
        return pose
    }

    /// For a pose in which a prop takes some of the weight.
    func unbalanced() -> KeyPose {
        var pose = self
        pose.balance = Balance()
        return pose
    }

    /// The ball lies on the floor at that place.
    func withBall(x: Double, z: Double = 0) -> KeyPose {
        var pose = self
        pose.ball = Vector(x, Prop.ballRadius, z)
        return pose
    }

    // MARK: Between poses

    /// A straight blend of two solved poses, where `part` runs from 0 to 1. Only what both touch is held on the way,
    /// and likewise the balance and the bracing.
    static func between(_ first: SolvedPose, _ second: SolvedPose, _ part: Double) -> KeyPose {
        var pose = KeyPose()
        pose.values = zip(first.posture.values, second.posture.values).map { start, end in
            start + (end - start) * part
        }
        for contact in first.pose.contacts {
            guard let next = second.pose.contacts.first(where: contact.corresponds) else { continue }
            pose.contacts.append(contact.moving(to: next, part))
        }
        pose.braced = first.pose.braced.intersection(second.pose.braced)
        pose.balance.x = blend(first.pose.balance.x, second.pose.balance.x, part)
        pose.balance.z = blend(first.pose.balance.z, second.pose.balance.z, part)
        if let ball = first.pose.ball {
            pose.ball = ball.mixed(with: second.pose.ball ?? ball, part)
        }
        return pose
    }

    /// With an offset added to each of its values.
    func shifted(by offsets: [Double]) -> KeyPose {
        var pose = self
        pose.values = zip(values, offsets).map { value, offset in value + offset }
        return pose
    }

    private func adding(_ spot: Spot, _ only: Side?, _ contact: (Side) -> Contact) -> KeyPose {
        let sides = only.map { [$0] } ?? spot.bone.sides
        var pose = freeing(spot, only: only)
        pose.contacts += sides.map(contact)
        return pose
    }

    private static func blend(_ start: Double?, _ end: Double?, _ part: Double) -> Double? {
        guard let start, let end else { return nil }
        return start + (end - start) * part
    }

    private static func target(x: Double?, y: Double?, z: Double?, on side: Side) -> [Double?] {
        [x, y, z.map { $0 * side.sign }]
    }
}

/// A pose, with the posture that keeps its contacts.
struct SolvedPose: Sendable {
    let pose: KeyPose
    let posture: Posture
}
