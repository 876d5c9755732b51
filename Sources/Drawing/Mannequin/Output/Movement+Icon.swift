import Foundation
import Meshes
import TextFormats

extension Movement {
    private typealias Point = SIMD2<Double>

    /// The outline of each part in one pose, drawn from the back to the front.
    public var icon: Markup {
        let pose = keys[iconKey ?? keys.count - 1]
        let posture = Solver.solve(pose, among: props, isNearlySolved: false)
        let view = Rotation.about(Vector(1, 0, 0), radians: 0.12) * .about(.up, radians: -camera * .pi / 180)
        func outline(_ points: [Vector]) -> (hull: [Point], depth: Double) {
            let seen = points.map(view.turn)
            return (
                Self.hull(of: seen.map { Point($0.x, -$0.y) }), seen.map(\.z).reduce(0, +) / Double(max(1, seen.count))
            )
        }
        let parts = Skeleton.links.enumerated().flatMap { index, link in
            Carving.solids[index].map { solid in
                let shape = outline(solid.mesh(sides: 12).vertices.map { posture.bones[index].place($0.position) })
                return (shape: shape, fill: link.side == .left ? "#d9722b" : "#ff9a4d")
            }
        }.sorted { $0.shape.depth < $1.shape.depth }
        let corners = parts.flatMap(\.shape.hull)
        let (low, high) = (corners.reduce(corners[0], pointwiseMin), corners.reduce(corners[0], pointwiseMax))
        let size = (high - low).max() * 1.14
        func path(_ hull: [Point]) -> String {
            let points = hull.map { (($0 - (low + high) / 2) / size + 0.5) * 400 }
            return "M" + points.map { "\(Int($0.x)) \(Int($0.y))" }.joined(separator: " ") + "z"
        }
        let room = (props + (pose.ball.map { [.ball($0)] } ?? [])).map {
            path(outline($0.mesh.vertices.map(\.position)).hull)
        }
        let mat = (0..<24).map { step in
            let angle = Double(step) * .pi / 12
            return view.inverse.turn(Vector((low.x + high.x) / 2 + cos(angle) * size * 0.47, 0, sin(angle) * 0.4))
                * Vector(1, 0, 1)
        }
        return """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400"><path d="\(path(outline(mat).hull))" fill="#8b96a3" opacity=".22"/>\
            <g fill="#8b96a3" opacity=".55">\(room.map { shape -> Markup in "<path d=\"\(shape)\"/>" })</g>\
            <g stroke="#8f4110" stroke-width="2.5" stroke-linejoin="round">\
            \(parts.map { part -> Markup in "<path d=\"\(path(part.shape.hull))\" fill=\"\(part.fill)\"/>" })</g></svg>
            """
    }

    /// Andrew's monotone chain.
    private static func hull(of points: [Point]) -> [Point] {
        func half(_ sorted: [Point]) -> [Point] {
            var chain: [Point] = []
            for point in sorted {
                while chain.count >= 2 {
                    let (first, second) = (chain[chain.count - 2], chain[chain.count - 1])
                    guard (second.x - first.x) * (point.y - first.y) <= (second.y - first.y) * (point.x - first.x)
                    else { break }
                    chain.removeLast()
                }
                chain.append(point)
            }
            return chain.dropLast()
        }
        let sorted = points.sorted { ($0.x, $0.y) < ($1.x, $1.y) }
        return half(sorted) + half(sorted.reversed())
    }
}
