import Meshes

/// A spot of the body held at a place, or against another spot.
struct Contact: Sendable {
    struct Partner: Sendable {
        let spot: Spot
        let side: Side
    }

    /// A hand or a foot that steps rises by a quarter of this, in metres.
    private static let stepArc = 0.28

    let spot: Spot
    let side: Side
    /// The x, y and z of the spot's middle. A coordinate that is nil may slide.
    var target: [Double?] = [nil, nil, nil]
    /// In place of `target`.
    var partner: Partner?
    /// Toward the surface that is touched.
    var facing: Vector?
    /// Where the fingers or toes point.
    var heading: Vector?
    /// Between two places it glides; otherwise it is lifted and set down again.
    var glides = false

    func holds(axis: Int) -> Bool { partner != nil || target[axis] != nil }

    /// Both hold the same spot, and to the same partner if to any.
    func corresponds(to other: Contact) -> Bool {
        spot == other.spot && side == other.side && partner?.spot == other.partner?.spot
    }

    /// How far the spot is from where it should be.
    func miss(in posture: Posture) -> Vector {
        let position = spot.position(side, in: posture)
        if let partner {
            return position - partner.spot.position(partner.side, in: posture)
        }
        var miss = Vector.zero
        for axis in 0..<3 {
            guard let wanted = target[axis] else { continue }
            miss[axis] = position[axis] - wanted
        }
        return miss
    }

    /// The contact on its way to the next, where `part` runs from 0 to 1.
    func moving(to next: Contact, _ part: Double) -> Contact {
        let lift = lift(toward: next, part)
        var between = self
        between.glides = true
        between.target = (0..<3).map { axis in
            guard let start = target[axis], let end = next.target[axis] else { return nil }
            return start + (end - start) * part + lift[axis]
        }
        between.facing = Self.direction(from: facing, to: next.facing, part)
        between.heading = Self.direction(from: heading, to: next.heading, part)
        return between
    }

    /// A flat spot that changes place leaves its surface in an arc.
    private func lift(toward next: Contact, _ part: Double) -> Vector {
        let isStepping = !glides && !next.glides && spot.isFlat && target != next.target
        guard isStepping, let facing else { return .zero }
        let height = Self.stepArc * part * (1 - part)
        return facing * -height
    }

    private static func direction(from start: Vector?, to end: Vector?, _ part: Double) -> Vector? {
        guard let start, let end else { return nil }
        return start.mixed(with: end, part).normalized
    }
}
