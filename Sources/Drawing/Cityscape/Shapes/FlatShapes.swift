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

    mutating func addStrip(along segment: Segment, width: Double, height: Double, _ colour: Colour) {
        let left = segment.direction.turnedLeft * (width / 2)
        let corners = [segment.start - left, segment.end - left, segment.end + left, segment.start + left]
        addFace(corners.map { $0.at(height: height) }, colour, facing: .up)
    }

    /// With round ends, so that any two join without a gap.
    mutating func addRoundedStrip(along segment: Segment, width: Double, height: Double, _ colour: Colour) {
        let ahead = segment.direction * (width / 2)
        let left = ahead.turnedLeft
        let cap = halfCircle.map { (point: Point) -> Point in ahead * point.x + left * point.y }
        let front = cap.map { segment.end + $0 }
        let back = cap.map { segment.start - $0 }
        addFace((front + back).map { $0.at(height: height) }, colour, facing: .up)
    }
}

/// From right to left round the front, with x ahead and y to the left.
private let halfCircle = [
    Point(0, -1),
    Point(0.6, -0.8),
    Point(0.97, -0.26),
    Point(0.97, 0.26),
    Point(0.6, 0.8),
    Point(0, 1),
]
