import Cityscape
import Meshes
import Routes

/// The triangles of some tiles of scenery, to be poked at.
struct Solids {
    struct Triangle {
        let corners: [Vector]
        let colour: Colour

        /// How much of the way from the start to the end a line meets it. Nil if it does not.
        func share(from start: Vector, to end: Vector) -> Double? {
            let first = corners[1] - corners[0]
            let second = corners[2] - corners[0]
            let line = end - start
            let across = line.cross(second)
            let volume = first.dot(across)
            guard abs(volume) > 1e-9 else { return nil }
            let offset = start - corners[0]
            let turned = offset.cross(first)
            let along = [offset.dot(across) / volume, line.dot(turned) / volume]
            let share = second.dot(turned) / volume
            guard along[0] >= -1e-6, along[1] >= -1e-6, along[0] + along[1] <= 1 + 1e-6 else { return nil }
            return (0...1).contains(share) ? share : nil
        }
    }

    private(set) var all: [Triangle] = []
    private var grid = Grid<Int>(cellMetres: 5)

    init(_ scenery: some Scenery, xs: ClosedRange<Int>, ys: ClosedRange<Int>) {
        for node in xs.flatMap({ x in ys.flatMap { scenery.tile(x: x, y: $0).nodes } }) {
            let mesh = node.mesh
            for first in stride(from: 0, to: mesh.indices.count, by: 3) {
                let vertices = mesh.indices[first..<first + 3].map { mesh.vertices[Int($0)] }
                grid.add(all.count, covering: BoundingBox(around: vertices.map(\.position.onMap)))
                all.append(Triangle(corners: vertices.map(\.position), colour: vertices[0].colour))
            }
        }
    }

    /// Where a line meets any of them, the nearest to its start first.
    func hits(from start: Vector, to end: Vector) -> [(place: Vector, colour: Colour)] {
        let near = Set(grid.items(near: BoundingBox(around: [start.onMap, end.onMap]), within: 0))
        let shares = near.compactMap { index in all[index].share(from: start, to: end).map { ($0, all[index].colour) } }
        return shares.sorted { $0.0 < $1.0 }.map { (start.mixed(with: end, $0), $1) }
    }

    /// What is wrong with the way between two places of a rider's wheels.
    func faults(from start: Vector, to end: Vector) -> [String] {
        var faults: [String] = []
        let surface = hits(from: start + Vector(0, 2.4, 0), to: start - Vector(0, 0.3, 0)).first
        if surface == nil {
            faults.append("floats")
        } else if let surface, surface.place.y > start.y + 0.25 {
            faults.append("sunk \(surface.place.y - start.y) in \(String(surface.colour, radix: 16))")
        }
        if let wall = hits(from: start + Vector(0, 1.5, 0), to: end + Vector(0, 1.5, 0)).first {
            faults.append("blocked by \(String(wall.colour, radix: 16))")
        }
        return faults.map { "\($0) at \(Int(start.x)) \(Int(-start.z))" }
    }
}
