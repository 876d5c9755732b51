import Foundation

/// A smooth, rounded form through a row of beads, as if turned on a lathe.
public struct Solid: Sendable {
    /// The form's middle and size at one place along it.
    public struct Bead: Sendable {
        public let centre: Vector
        public let radius: Double
        /// How much further than the radius the form reaches to each side.
        public let spread: Double

        public init(_ centre: Vector, _ radius: Double, spread: Double = 0) {
            self.centre = centre
            self.radius = radius
            self.spread = spread
        }
    }

    /// Where the rings of a round end lie, from its pole inward, as shares of a right angle.
    private static let fineCap = [0.999, 0.8, 0.6, 0.4, 0.2]
    private static let coarseCap = [0.999, 0.5]
    private static let mostCoarseSides = 12

    public let beads: [Bead]
    public var colour: Colour
    private let along: Vector
    private let sideways: Vector

    /// The beads spread in the direction nearest to `spreading` that lies across the form.
    public init(_ beads: [Bead], _ colour: Colour, spreading: Vector = Vector(0, 0, 1)) {
        self.beads = beads
        self.colour = colour
        if beads.count > 1 {
            along = (beads[beads.count - 1].centre - beads[0].centre).normalized
        } else {
            along = .up
        }
        let spreadsLengthways = abs(along.dot(spreading)) > 0.99
        let wanted = spreadsLengthways ? Vector(1, 0, 0) : spreading
        sideways = (wanted - along * along.dot(wanted)).normalized
    }

    /// Balls that together fill about the same space.
    public var spheres: [(centre: Vector, radius: Double)] {
        var spheres: [(centre: Vector, radius: Double)] = []
        for bead in smoothed(steps: 2) {
            for side in Self.sidesToFill(spread: bead.spread) {
                let centre = bead.centre + sideways * (bead.spread * side)
                spheres.append((centre, bead.radius))
            }
        }
        return spheres
    }

    /// Its skin, with that many corners to each ring.
    public func mesh(sides: Int = 20) -> Mesh {
        guard let first = beads.first, let last = beads.last else { return Mesh() }
        let cap = sides > Self.mostCoarseSides ? Self.fineCap : Self.coarseCap
        let latitudes = cap.map { $0 * Double.pi / 2 }
        let body = smoothed(steps: beads.count > 2 ? 4 : 1)

        var rings = latitudes.map { ring(round: first, latitude: -$0, sides: sides) }
        rings += body.map { ring(round: $0, latitude: 0, sides: sides) }
        rings += latitudes.reversed().map { ring(round: last, latitude: $0, sides: sides) }
        var mesh = Mesh()
        mesh.addSkin(over: rings, colour)
        return mesh
    }

    /// The wider a bead spreads, the more balls lie side by side in it.
    private static func sidesToFill(spread: Double) -> [Double] {
        switch spread {
        case ..<0.004: [0]
        case ..<0.03: [-1, 1]
        default: [-1, 0, 1]
        }
    }

    /// The latitude is in radians from the bead's equator toward the form's far end.
    private func ring(round bead: Bead, latitude: Double, sides: Int) -> [Vector] {
        let forward = along.cross(sideways)
        let centre = bead.centre + along * (bead.radius * sin(latitude))
        let halfWidth = bead.radius + bead.spread
        return (0..<sides).map { side in
            let angle = 2 * Double.pi * Double(side) / Double(sides)
            let offset = sideways.scaled(by: halfWidth * cos(angle)) + forward.scaled(by: bead.radius * sin(angle))
            return centre + offset.scaled(by: cos(latitude))
        }
    }

    /// Centres run straight from bead to bead; sizes follow a Catmull-Rom curve.
    private func smoothed(steps: Int) -> [Bead] {
        var smoothed: [Bead] = []
        for index in beads.indices.dropLast() {
            let start = beads[index]
            let end = beads[index + 1]
            let before = beads[max(index - 1, 0)]
            let after = beads[min(index + 2, beads.count - 1)]
            for step in 0..<steps {
                let share = Double(step) / Double(steps)
                let radius = catmullRom(before.radius, start.radius, end.radius, after.radius, at: share)
                let spread = catmullRom(before.spread, start.spread, end.spread, after.spread, at: share)
                let centre = start.centre.mixed(with: end.centre, share)
                smoothed.append(Bead(centre, max(0, radius), spread: max(0, spread)))
            }
        }
        return smoothed + beads.suffix(1)
    }
}

/// The curve's value at `t`, which runs from 0 at `start` to 1 at `end`.
private func catmullRom(_ before: Double, _ start: Double, _ end: Double, _ after: Double, at t: Double) -> Double {
    let beforeWeight: Double = ((2 - t) * t - 1) * t
    let startWeight: Double = (3 * t - 5) * t * t + 2
    let endWeight: Double = ((4 - 3 * t) * t + 1) * t
    let afterWeight: Double = (t - 1) * t * t
    let sum: Double = before * beforeWeight + start * startWeight + end * endWeight + after * afterWeight
    return sum / 2
}
