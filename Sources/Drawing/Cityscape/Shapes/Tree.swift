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
            Ring(height: 1.5, radius: 2.3),
            Ring(height: 5, radius: 0.9),
            Ring(height: 4.9, radius: 1.6),
            Ring(height: 10, radius: 0),
        ]
    )

    static let broadleaf = Tree(
        greens: Palette.leaves,
        rings: [
            foot,
            Ring(height: 3.4, radius: 0.17),
            Ring(height: 4.3, radius: 1.9),
            Ring(height: 5.8, radius: 2.3),
            Ring(height: 7.3, radius: 1.5),
            Ring(height: 7.9, radius: 0),
        ]
    )

    /// Below the ground, so that the trunk meets a slope all round.
    private static let foot = Ring(height: -2, radius: 0.24)
    fileprivate static let sides = 6

    fileprivate let greens: [Colour]
    /// From the ground up. The trunk lies between the first two.
    fileprivate let rings: [Ring]
}

extension Mesh {
    mutating func add(_ tree: Tree, at point: Point, groundHeight: Double) {
        let size: Double = 0.8 + point.chance(.treeSize) * 0.5
        let green = point.pick(from: tree.greens, .treeColour)
        let spokes = Self.spokes(twistedBy: point.chance(.treeTwist))
        // The trunk's top and the crown's foot are one ring, in two colours.
        for (part, colour) in [(tree.rings.prefix(2), Palette.trunk), (tree.rings.dropFirst(), green)] {
            let rings = part.map { (ring: Tree.Ring) -> [Vector] in
                spokes.map { spoke in
                    let lumpiness = 0.85 + 0.3 * (point + spoke * ring.height).chance()
                    let reach = max(0.01, ring.radius * size * lumpiness)
                    return (point + spoke * reach).at(height: groundHeight + ring.height * size)
                }
            }
            addSkin(over: rings, colour)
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
