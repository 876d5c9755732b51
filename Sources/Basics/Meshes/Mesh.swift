import Foundation

/// 0xRRGGBB, as in CSS.
public typealias Colour = UInt32

extension Colour {
    /// Added to a wall's colour, it has the page's renderer paint rows of windows on it. It travels as the alpha.
    public static let windows: Colour = 1 << 24
}

/// Triangles that face the side from which their corners run anticlockwise.
public struct Mesh: Sendable {
    public struct Vertex: Sendable {
        public let position: Vector
        public let normal: Vector
        public let colour: Colour
    }

    public private(set) var vertices: [Vertex] = []
    public private(set) var indices: [UInt32] = []

    public init() {}

    public mutating func add(_ other: Mesh) {
        let base = UInt32(vertices.count)
        vertices += other.vertices
        indices += other.indices.lazy.map { $0 + base }
    }

    /// A flat, convex face. With `facing` it is turned to that side, whichever way its corners run.
    public mutating func addFace(_ corners: [Vector], _ colour: Colour, facing: Vector? = nil) {
        guard corners.count >= 3 else { return }
        var sum = Vector.zero
        for index in 2..<corners.count { sum += (corners[index - 1] - corners[0]).cross(corners[index] - corners[0]) }
        let isReversed = facing.map { $0.dot(sum) < 0 } ?? false
        let (base, normal) = (UInt32(vertices.count), sum.normalized.scaled(by: isReversed ? -1 : 1))
        for index in corners.indices {
            vertices.append(
                Vertex(
                    position: corners[isReversed ? corners.count - 1 - index : index], normal: normal, colour: colour))
        }
        for index in 2..<UInt32(corners.count) {
            indices.append(base)
            indices.append(base + index - 1)
            indices.append(base + index)
        }
    }

    public mutating func addBox(from low: Vector, to high: Vector, _ colour: Colour) {
        for axis in 0..<3 {
            for (level, sign) in [(low[axis], -1.0), (high[axis], 1)] {
                var outward = Vector.zero
                outward[axis] = sign
                let corners = [(low, low), (high, low), (high, high), (low, high)].map { first, second in
                    var corner = Vector(repeating: level)
                    (corner[(axis + 1) % 3], corner[(axis + 2) % 3]) = (first[(axis + 1) % 3], second[(axis + 2) % 3])
                    return corner
                }
                addFace(corners, colour, facing: outward)
            }
        }
    }

    /// A smooth skin over closed rings of equal size, each running clockwise as seen from the one before.
    public mutating func addSkin(over rings: [[Vector]], _ colour: Colour) {
        let (base, count) = (vertices.count, rings.first?.count ?? 0)
        for (row, ring) in rings.enumerated() {
            let (before, after) = (rings[max(0, row - 1)], rings[min(rings.count - 1, row + 1)])
            for column in 0..<count {
                let (next, previous) = ((column + 1) % count, (column + count - 1) % count)
                let normal = (ring[next] - ring[previous]).cross(after[column] - before[column]).normalized
                vertices.append(Vertex(position: ring[column], normal: normal, colour: colour))
                guard row > 0 else { continue }
                let (here, back) = (base + row * count, base + (row - 1) * count)
                indices += [back + column, back + next, here + next, back + column, here + next, here + column].map {
                    UInt32($0)
                }
            }
        }
    }

    public mutating func addRod(from start: Vector, to end: Vector, radius: Double, _ colour: Colour) {
        add(Solid([Solid.Bead(start, radius), Solid.Bead(end, radius)], colour).mesh(sides: 12))
    }
}
