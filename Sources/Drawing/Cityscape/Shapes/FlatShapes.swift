import Meshes
import Routes

extension Mesh {
    /// A level shape of any outline. A ring inside another is a hole.
    mutating func addFlat(_ rings: [[Point]], height: Double, _ colour: Colour, facing: Vector = .up) {
        let outlines = rings.map { ring in
            ring.map { SIMD2($0.x, $0.y) }
        }
        for strip in trapezoids(of: outlines) {
            let corners = strip.map { Point($0.x, $0.y).at(height: height) }
            addFace(corners, colour, facing: facing)
        }
    }

    /// Like a line of paint from one place to the other.
    mutating func addStripe(from start: Vector, to end: Vector, width: Double, _ colour: Colour) {
        let left = ((end - start).onMap.unit.turnedLeft * (width / 2)).at(height: 0)
        addFace([start - left, end - left, end + left, start + left], colour, facing: .up)
    }
}
