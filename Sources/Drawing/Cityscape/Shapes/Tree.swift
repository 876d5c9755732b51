import Foundation
import Meshes
import Routes

/// A kind of tree, as a stack of rings.
struct Tree {
    /// In metres, for a tree of the usual size.
    fileprivate struct Ring {
        let height: Double
        let radius: Double
    }

    static let conifer = Tree(
        greens: Palette.needles,
        rings: [
            foot,
            Ring(height: 1.4, radius: 0.2),
            Ring(height: 1.5, radius: 2.1),
            Ring(height: 9, radius: 0),
        ]
    )

    static let broadleaf = Tree(
        greens: Palette.leaves,
        rings: [
            foot,
            Ring(height: 2.9, radius: 0.2),
            Ring(height: 4.4, radius: 2.1),
            Ring(height: 6.2, radius: 1.7),
            Ring(height: 7.3, radius: 0),
        ]
    )

    /// Below the ground, so that the trunk meets a slope all round.
    private static let foot = Ring(height: -1, radius: 0.24)
    fileprivate static let sides = 5

    fileprivate let greens: [Colour]
    /// From the ground up. The trunk lies between the first two.
    fileprivate let rings: [Ring]
}

extension Mesh {
    mutating func add(_ tree: Tree, at point: Point, groundHeight: Double) {
        let size: Double = 0.8 + point.chance(.treeSize) * 0.5
        let green = point.pick(from: tree.greens, .treeColour)
        let spokes = Self.spokes(twistedBy: point.chance(.treeTwist))
        let rings = tree.rings.map { (ring: Tree.Ring) -> [Vector] in
            let radius = ring.radius * size
            let height = groundHeight + ring.height * size
            return spokes.map { (point + $0 * radius).at(height: height) }
        }
        for level in rings.indices.dropLast() {
            let lower = rings[level]
            let upper = rings[level + 1]
            let colour = level == 0 ? Palette.trunk : green
            for side in 0..<Tree.sides {
                let next = (side + 1) % Tree.sides
                addFace([lower[side], lower[next], upper[next], upper[side]], colour)
            }
        }
    }

    /// The directions of a tree's corners, twisted by that share of a full turn.
    private static func spokes(twistedBy twist: Double) -> [Point] {
        let sides = Double(Tree.sides)
        return (0..<Tree.sides).map { (side: Int) -> Point in
            let position: Double = Double(side) + twist * sides
            let angle: Double = position * 2 * Double.pi / sides
            return Point(cos(angle), sin(angle))
        }
    }
}
