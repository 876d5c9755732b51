/// Triangles that face the side from which their corners run anticlockwise.
public struct Mesh: Sendable {
    /// A corner of one or more triangles.
    public struct Vertex: Sendable {
        public let position: Vector
        public let normal: Vector
        public let colour: Colour

        public init(position: Vector, normal: Vector, colour: Colour) {
            self.position = position
            self.normal = normal
            self.colour = colour
        }
    }

    private static let sidesOfARod = 12

    public private(set) var vertices: [Vertex] = []
    /// Into the vertices, three for each triangle.
    public private(set) var indices: [UInt32] = []

    public init() {}

    /// A triangle has the colour of its first corner.
    var partsByColour: [Colour: Mesh] {
        var parts: [Colour: Mesh] = [:]
        var newIndices: [Colour: [UInt32: UInt32]] = [:]
        for start in stride(from: 0, to: indices.count, by: 3) {
            let colour = vertices[Int(indices[start])].colour
            for index in indices[start..<start + 3] {
                let known = newIndices[colour]?[index]
                let newIndex = known ?? UInt32(parts[colour]?.vertices.count ?? 0)
                if known == nil {
                    parts[colour, default: Mesh()].vertices.append(vertices[Int(index)])
                    newIndices[colour, default: [:]][index] = newIndex
                }
                parts[colour, default: Mesh()].indices.append(newIndex)
            }
        }
        return parts
    }

    public mutating func add(_ other: Mesh) {
        let base = UInt32(vertices.count)
        vertices += other.vertices
        indices += other.indices.lazy.map { $0 + base }
    }

    /// A flat, convex face. With `facing` it is turned to that side, whichever way its corners run.
    public mutating func addFace(_ corners: [Vector], _ colour: Colour, facing: Vector? = nil) {
        guard corners.count >= 3 else { return }
        let front = Self.front(of: corners)
        let isReversed = facing.map { $0.dot(front) < 0 } ?? false
        let normal = front.normalized.scaled(by: isReversed ? -1 : 1)
        let first = vertices.count
        for index in corners.indices {
            let corner = isReversed ? corners[corners.count - 1 - index] : corners[index]
            vertices.append(Vertex(position: corner, normal: normal, colour: colour))
        }
        for index in 2..<corners.count {
            addTriangle(first, first + index - 1, first + index)
        }
    }

    /// Triangles that share their corners. Each is three indices into `corners`.
    public mutating func addTriangles(_ triangles: [Int], of corners: [Vertex]) {
        let base = vertices.count
        vertices += corners
        indices += triangles.lazy.map { UInt32(base + $0) }
    }

    /// An upright box between two opposite corners.
    public mutating func addBox(from low: Vector, to high: Vector, _ colour: Colour) {
        for axis in 0..<3 {
            let across = (axis + 1) % 3
            let along = (axis + 2) % 3
            func addSide(at level: Double, outward sign: Double) {
                func corner(_ first: Vector, _ second: Vector) -> Vector {
                    var corner = Vector(repeating: level)
                    corner[across] = first[across]
                    corner[along] = second[along]
                    return corner
                }
                var outward = Vector.zero
                outward[axis] = sign
                let corners = [corner(low, low), corner(high, low), corner(high, high), corner(low, high)]
                addFace(corners, colour, facing: outward)
            }
            addSide(at: low[axis], outward: -1)
            addSide(at: high[axis], outward: 1)
        }
    }

    /// A smooth skin over closed rings of equal size, each running clockwise as seen from the one before.
    public mutating func addSkin(over rings: [[Vector]], _ colour: Colour) {
        let ringSize = rings.first?.count ?? 0
        for (row, ring) in rings.enumerated() {
            let ringBefore = rings[max(0, row - 1)]
            let ringAfter = rings[min(rings.count - 1, row + 1)]
            let start = vertices.count
            let startBefore = start - ringSize
            for column in 0..<ringSize {
                let next = (column + 1) % ringSize
                let previous = (column + ringSize - 1) % ringSize
                let around = ring[next] - ring[previous]
                let along = ringAfter[column] - ringBefore[column]
                vertices.append(Vertex(position: ring[column], normal: around.cross(along).normalized, colour: colour))
                guard row > 0 else { continue }
                addTriangle(startBefore + column, startBefore + next, start + next)
                addTriangle(startBefore + column, start + next, start + column)
            }
        }
    }

    /// A cylinder with round ends.
    public mutating func addRod(from start: Vector, to end: Vector, radius: Double, _ colour: Colour) {
        let rod = Solid([Solid.Bead(start, radius), Solid.Bead(end, radius)], colour)
        add(rod.mesh(sides: Self.sidesOfARod))
    }

    private mutating func addTriangle(_ first: Int, _ second: Int, _ third: Int) {
        indices.append(UInt32(first))
        indices.append(UInt32(second))
        indices.append(UInt32(third))
    }

    /// Points to the side from which the corners run anticlockwise.
    private static func front(of corners: [Vector]) -> Vector {
        var sum = Vector.zero
        for index in 2..<corners.count {
            let previousSpoke = corners[index - 1] - corners[0]
            let spoke = corners[index] - corners[0]
            sum += previousSpoke.cross(spoke)
        }
        return sum
    }
}
