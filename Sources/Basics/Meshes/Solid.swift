import Foundation

/// A smooth, rounded form through a row of beads, as if turned on a lathe.
public struct Solid: Sendable {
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

    public let beads: [Bead]
    public let colour: Colour
    private let along: Vector
    private let sideways: Vector

    public init(_ beads: [Bead], _ colour: Colour, spreading: Vector = Vector(0, 0, 1)) {
        self.beads = beads
        self.colour = colour
        along = beads.count > 1 ? (beads[beads.count - 1].centre - beads[0].centre).normalized : .up
        let wanted = abs(along.dot(spreading)) > 0.99 ? Vector(1, 0, 0) : spreading
        sideways = (wanted - along * along.dot(wanted)).normalized
    }

    /// Balls that together fill about the same space.
    public var spheres: [(centre: Vector, radius: Double)] {
        smoothed(steps: 2).flatMap { bead in
            (bead.spread < 0.004 ? [0] : bead.spread < 0.03 ? [-1, 1] : [-1, 0, 1]).map {
                (bead.centre + sideways * (bead.spread * $0), bead.radius)
            }
        }
    }

    public func mesh(sides: Int = 20) -> Mesh {
        guard let first = beads.first, let last = beads.last else { return Mesh() }
        let third = along.cross(sideways)
        func ring(_ bead: Bead, latitude: Double = 0) -> [Vector] {
            let centre = bead.centre + along * (bead.radius * sin(latitude))
            return (0..<sides).map { side in
                let angle = 2 * Double.pi * Double(side) / Double(sides)
                let offset =
                    sideways.scaled(by: (bead.radius + bead.spread) * cos(angle))
                    + third.scaled(by: bead.radius * sin(angle))
                return centre + offset.scaled(by: cos(latitude))
            }
        }
        let cap = (sides > 12 ? [0.999, 0.8, 0.6, 0.4, 0.2] : [0.999, 0.5]).map { $0 * Double.pi / 2 }
        var mesh = Mesh()
        let body = smoothed(steps: beads.count > 2 ? 4 : 1).map { ring($0) }
        mesh.addSkin(
            over: cap.map { ring(first, latitude: -$0) } + body + cap.reversed().map { ring(last, latitude: $0) },
            colour)
        return mesh
    }

    /// Centres run straight from bead to bead; sizes follow a Catmull-Rom curve.
    private func smoothed(steps: Int) -> [Bead] {
        beads.indices.dropLast().flatMap { index in
            let near = (-1...2).map { beads[min(max(index + $0, 0), beads.count - 1)] }
            return (0..<steps).map { step in
                let t = Double(step) / Double(steps)
                let weights: [Double] = [
                    ((2 - t) * t - 1) * t, (3 * t - 5) * t * t + 2, ((4 - 3 * t) * t + 1) * t, (t - 1) * t * t,
                ]
                func curve(_ size: (Bead) -> Double) -> Double {
                    max(0, zip(near, weights).reduce(0) { $0 + size($1.0) * $1.1 / 2 })
                }
                return Bead(near[1].centre.mixed(with: near[2].centre, t), curve(\.radius), spread: curve(\.spread))
            }
        } + beads.suffix(1)
    }
}
