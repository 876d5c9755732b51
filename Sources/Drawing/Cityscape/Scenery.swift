import Foundation
import Meshes
import Routes
import TextFormats

/// The world round a course, in square tiles that the page fetches as the rider comes near.
public protocol Scenery: Sendable {
    var tileMetres: Double { get }
    /// Beyond this all is haze.
    var sightMetres: Double { get }

    /// Its extras hold its part of the flat map, as SVG paths.
    func tile(x: Int, y: Int) -> Model
    /// The road from a little behind the rider to a little ahead, each point with its distance along the ride.
    func trail(of journey: Journey) -> [(metres: Double, place: Vector)]
}

extension Point {
    /// North is away from the usual camera.
    public func at(height: Double) -> Vector { Vector(x, height, -y) }

    var pair: SIMD2<Double> { SIMD2(x, y) }

    /// The same for the same place, from 0 to 1.
    func chance(_ salt: Double = 0) -> Double {
        let mixed = sin(x * 12.9898 + y * 78.233 + salt * 37.7) * 43_758.5453
        return mixed - mixed.rounded(.down)
    }

    func pick<Item>(_ items: [Item], salt: Double = 0) -> Item {
        items[min(items.count - 1, Int(chance(salt) * Double(items.count)))]
    }
}

/// With north up.
public func svgPath(_ lines: [[Point]], isClosed: Bool = false) -> String {
    lines.map { line in
        "M" + line.map { "\(Int($0.x.rounded())) \(Int(-$0.y.rounded()))" }.joined(separator: " ")
            + (isClosed ? "z" : "")
    }.joined()
}

extension Mesh {
    mutating func addFlat(_ rings: [[Point]], height: Double, _ colour: Colour, facing: Vector = .up) {
        for strip in trapezoids(of: rings.map { $0.map(\.pair) }) {
            addFace(strip.map { Vector($0.x, height, -$0.y) }, colour, facing: facing)
        }
    }

    mutating func addStrip(_ a: Point, _ b: Point, width: Double, height: Double, _ colour: Colour) {
        let side = (b - a).unit.turnedLeft * (width / 2)
        addFace([a - side, b - side, b + side, a + side].map { $0.at(height: height) }, colour, facing: .up)
    }

    /// With round ends, so that any two join without a gap.
    mutating func addRoundedStrip(_ a: Point, _ b: Point, width: Double, height: Double, _ colour: Colour) {
        let (along, side) = ((b - a).unit * (width / 2), (b - a).unit.turnedLeft * (width / 2))
        let half = [
            side * -1, along * 0.6 - side * 0.8, along * 0.97 - side * 0.26, along * 0.97 + side * 0.26,
            along * 0.6 + side * 0.8, side,
        ]
        addFace((half.map { b + $0 } + half.map { a - $0 }).map { $0.at(height: height) }, colour, facing: .up)
    }

    mutating func addTree(at point: Point, ground: Double, isConifer: Bool) {
        let size = 0.8 + point.chance(1) * 0.5
        let green = point.pick(
            isConifer ? [0x2F6B45, 0x3A7A4C, 0x2B5F43] : [0x5BA04E, 0x74B04F, 0x4C9454, 0x8DB84F] as [Colour], salt: 2)
        // Heights and radii, from the ground up.
        let outline: [(Double, Double)] =
            isConifer ? [(1.4, 0.2), (1.5, 2.1), (9, 0)] : [(2.9, 0.2), (4.4, 2.1), (6.2, 1.7), (7.3, 0)]
        let rings = ([(-1, 0.24)] + outline).map { height, radius in
            (0..<5).map { side in
                let angle = (Double(side) + point.chance(3) * 5) * 2 * .pi / 5
                return (point + Point(cos(angle), sin(angle)) * (radius * size)).at(height: ground + height * size)
            }
        }
        for (level, (lower, upper)) in zip(rings, rings.dropFirst()).enumerated() {
            for side in 0..<5 {
                addFace(
                    [lower[side], lower[(side + 1) % 5], upper[(side + 1) % 5], upper[side]],
                    level == 0 ? 0x7A5A40 : green)
            }
        }
    }
}
