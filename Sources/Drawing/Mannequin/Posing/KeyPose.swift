import Meshes

/// A spot of the body held at a place. A coordinate that is nil may slide.
struct Contact: Sendable {
    let spot: Spot
    var side = Side.right
    var target: [Double?] = [nil, nil, nil]
    /// In place of `target`.
    var other: (spot: Spot, side: Side)?
    /// Toward the surface that is touched.
    var facing: Vector?
    var heading: Vector?
    /// Between two places it glides; otherwise it is lifted and set down again.
    var glides = false

    /// How far the spot is from where it should be.
    func miss(in posture: Posture) -> Vector {
        let position = spot.position(side, in: posture)
        if let other { return position - other.spot.position(other.side, in: posture) }
        return Vector((0..<3).map { axis in target[axis].map { position[axis] - $0 } ?? 0 })
    }

    func moving(to next: Contact, _ part: Double) -> Contact {
        var between = self
        between.glides = true
        let isLifted = !glides && !next.glides && spot.normal != .zero && target != next.target
        let lift = (facing ?? .zero) * (isLifted ? -0.28 * part * (1 - part) : 0)
        between.target = (0..<3).map { axis in
            target[axis].flatMap { start in next.target[axis].map { start + ($0 - start) * part + lift[axis] } }
        }
        between.facing = facing.flatMap { start in next.facing.map { start.mixed(with: $0, part).normalized } }
        between.heading = heading.flatMap { start in next.heading.map { start.mixed(with: $0, part).normalized } }
        return between
    }
}

/// One moment of an exercise. The contacts are the rule; the angles say which of the ways to keep them is meant.
struct KeyPose: Sendable {
    private(set) var values = [Double](repeating: 0, count: Joint.dimensions)
    private(set) var contacts: [Contact] = []
    /// The body's weight is over, or hangs under, this place.
    private(set) var balance: (x: Double, z: Double)?
    private(set) var ball: Vector?

    /// Degrees, on both sides unless one is named.
    func bent(_ angles: KeyValuePairs<Joint, Double>, _ only: Side? = nil) -> KeyPose {
        var pose = self
        for (joint, degrees) in angles {
            for side in only.map({ [$0] }) ?? Side.allCases { pose.values[joint.index(side)] = degrees * .pi / 180 }
        }
        return pose
    }

    /// The spot lies on a surface that passes through the given place. `z` and the directions are mirrored for the left.
    func resting(
        _ spot: Spot, _ only: Side? = nil, x: Double? = nil, y: Double? = 0, z: Double? = nil, facing: Vector = .down,
        heading: Vector? = Vector(1, 0, 0), glides: Bool = false
    ) -> KeyPose {
        let centre = [x, y, z].enumerated().map { axis, value in value.map { $0 - facing[axis] * spot.radius } }
        return adding(spot, only) { side in
            Contact(
                spot: spot, side: side, target: [centre[0], centre[1], centre[2].map { $0 * side.rawValue }],
                facing: facing.on(side),
                heading: heading?.on(side).normalized, glides: glides)
        }
    }

    /// The spot's middle is at the given place, touching nothing.
    func placing(_ spot: Spot, _ only: Side? = nil, x: Double? = nil, y: Double? = nil, z: Double? = nil) -> KeyPose {
        adding(spot, only) { side in
            Contact(spot: spot, side: side, target: [x, y, z.map { $0 * side.rawValue }], glides: true)
        }
    }

    func gripping(_ only: Side? = nil, x: Double = 0, y: Double, z: Double, thumb: Vector = Vector(0, 0, -1)) -> KeyPose
    {
        resting(.grip, only, x: x, y: y, z: z, facing: thumb, heading: nil, glides: true).bent([.fingers: 85], only)
    }

    func touching(_ spot: Spot, _ only: Side? = nil, to other: Spot, of otherSide: Side? = nil) -> KeyPose {
        adding(spot, only) { Contact(spot: spot, side: $0, other: (other, otherSide ?? $0)) }
    }

    func freeing(_ spots: Spot..., only: Side? = nil) -> KeyPose {
        var pose = self
        pose.contacts.removeAll { spots.contains($0.spot) && $0.side == only ?? $0.side }
        return pose
    }

    func balanced(x: Double?, z: Double = 0) -> KeyPose {
        var pose = self
        pose.balance = x.map { ($0, z) }
        return pose
    }

    func withBall(x: Double, z: Double = 0) -> KeyPose {
        var pose = self
        pose.ball = Vector(x, Prop.ballRadius, z)
        return pose
    }

    /// Only what both poses touch is held on the way.
    static func between(_ first: KeyPose, _ second: KeyPose, solved: (Posture, Posture), _ part: Double) -> KeyPose {
        var pose = KeyPose()
        pose.values = zip(solved.0.values, solved.1.values).map { $0 + ($1 - $0) * part }
        pose.contacts = first.contacts.compactMap { contact in
            second.contacts.first {
                $0.spot == contact.spot && $0.side == contact.side && $0.other?.spot == contact.other?.spot
            }
            .map { contact.moving(to: $0, part) }
        }
        pose.ball = first.ball.map { $0.mixed(with: second.ball ?? $0, part) }
        return pose
    }

    func shifted(by offsets: [Double]) -> KeyPose {
        var pose = self
        pose.values = zip(values, offsets).map { $0 + $1 }
        return pose
    }

    private func adding(_ spot: Spot, _ only: Side?, _ contact: (Side) -> Contact) -> KeyPose {
        var pose = freeing(spot, only: only)
        pose.contacts += (only.map { [$0] } ?? (spot.bone.isPaired ? Side.allCases : [.right])).map(contact)
        return pose
    }
}
