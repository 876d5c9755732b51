import Meshes
import Routes

/// A convex space that is to stay empty, such as that over a road. Faces are cut away where they pass through it.
struct Clearing: Sendable {
    private struct Plane {
        let outward: Vector
        let point: Vector

        func heightOver(_ place: Vector) -> Double {
            outward.x * (place.x - point.x) + outward.y * (place.y - point.y) + outward.z * (place.z - point.z)
        }
    }

    /// A face that only touches it is left whole.
    private static let slackMetres = 0.005

    private let planes: [Plane]

    /// `outline` is convex, and runs anticlockwise. The roof slopes from the first of `roof` to the second.
    init(outline: [Point], floor: Double, roof: (Vector, Vector)) {
        let walls = outline.sides.filter { $0.length > 0.01 }.map { side in
            Plane(outward: (side.direction.turnedLeft * -1).at(height: 0), point: side.start.at(height: 0))
        }
        let run = roof.1.onMap - roof.0.onMap
        let grade = (roof.1.y - roof.0.y) / max(run.length, 0.01)
        let top = Plane(outward: (run.unit * -grade).at(height: 1).normalized, point: roof.0)
        planes = walls + [top, Plane(outward: .down, point: Vector(0, floor, 0))]
    }

    func holds(_ place: Vector) -> Bool {
        planes.allSatisfy { $0.heightOver(place) < 0 }
    }

    /// What is left of a convex face, as convex faces.
    func cut(from face: [Vector]) -> [[Vector]] {
        let isClear = planes.contains { plane in face.allSatisfy { plane.heightOver($0) > -Self.slackMetres } }
        guard !isClear else { return [face] }

        var outside: [[Vector]] = []
        var rest = face
        for plane in planes {
            let parts = Self.split(rest, by: plane)
            guard parts.inner.count >= 3 else { return [face] }
            if parts.outer.count >= 3 {
                outside.append(parts.outer)
            }
            rest = parts.inner
        }
        return outside
    }

    private static func split(_ face: [Vector], by plane: Plane) -> (inner: [Vector], outer: [Vector]) {
        var inner: [Vector] = []
        var outer: [Vector] = []
        for (index, corner) in face.enumerated() {
            let next = face[(index + 1) % face.count]
            let height = plane.heightOver(corner)
            let nextHeight = plane.heightOver(next)
            if height > 0 {
                outer.append(corner)
            } else {
                inner.append(corner)
            }
            guard (height > 0) != (nextHeight > 0) else { continue }
            let crossing = corner.mixed(with: next, height / (height - nextHeight))
            inner.append(crossing)
            outer.append(crossing)
        }
        return (inner, outer)
    }
}

extension [Clearing] {
    /// More come only from a map that draws streets on top of each other.
    private static let mostPieces = 200

    func cut(from face: [Vector]) -> [[Vector]] {
        var pieces = [face]
        for clearing in self where pieces.count < Self.mostPieces {
            pieces = pieces.flatMap(clearing.cut)
        }
        return pieces
    }
}

extension Mesh {
    mutating func addFace(_ corners: [Vector], _ colour: Colour, facing: Vector, outside clearings: [Clearing]) {
        for piece in clearings.cut(from: corners) {
            addFace(piece, colour, facing: facing)
        }
    }
}
