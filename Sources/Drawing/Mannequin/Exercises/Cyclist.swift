import Foundation
import Meshes

/// The figure on a road bike, facing +x with the tyres on the ground. One second of its loop is one turn of the cranks.
public enum Cyclist {
    private static let (bracket, crank) = (Vector(-0.09, 0.27, 0), 0.17)
    private static let (seat, bar) = (Vector(-0.31, 0.93, 0), Vector(0.52, 0.93, 0))

    public static let model: Model = {
        let angles = (0...16).map { Double($0) * .pi / 8 }
        let postures = angles.map { Solver.solve(pose(crankAngle: $0), among: [], isNearlySolved: false) }
        let turning = angles.map { Placement(bracket, .about(Vector(0, 0, -1), radians: $0)) }
        let nodes =
            Movement.figure(postures, firstNode: 0) + [
                Model.Node("bike", mesh: bike), Model.Node("cranks", mesh: cranks, placements: turning),
            ]
        return Model(nodes: nodes, times: angles.map { $0 / (2 * .pi) })
    }()

    /// At zero the right pedal is at the front.
    static func pose(crankAngle: Double) -> KeyPose {
        let seated = KeyPose().bent([
            .pitch: 32, .spine: 32, .neck: -42, .shoulder: 85, .armOut: 4, .elbow: 25, .hip: 80, .knee: 75, .ankle: -8,
        ])
        .placing(.pelvis, x: seat.x + 0.03, y: seat.y + 0.1, z: 0).gripping(
            x: bar.x + 0.03, y: bar.y + 0.04, z: 0.21, thumb: Vector(0.6, 0.8, 0))
        return Side.allCases.reduce(seated) { pose, side in
            let reach = crank * side.rawValue
            return pose.placing(
                .sole, side, x: bracket.x + reach * cos(crankAngle), y: bracket.y - reach * sin(crankAngle) + 0.035,
                z: 0.125)
        }
    }

    private static var bike: Mesh {
        let (rear, front) = (Vector(-0.5, 0.34, 0), Vector(0.51, 0.34, 0))
        let (cluster, top, crown) = (Vector(-0.26, 0.78, 0), Vector(0.35, 0.84, 0), Vector(0.39, 0.71, 0))
        let dark: Colour = 0x2B2D31
        var mesh = Mesh()
        for (start, end) in [(bracket, cluster), (cluster, top), (bracket, crown), (top, crown)] {
            mesh.addRod(from: start, to: end, radius: 0.021, Prop.accent)
        }
        for side in [Vector(0, 0, 0.05), Vector(0, 0, -0.05)] {
            for (start, end) in [(cluster, rear + side), (bracket, rear + side), (crown, front + side)] {
                mesh.addRod(from: start, to: end, radius: 0.012, Prop.accent)
            }
            let drop = [Vector.zero, Vector(0.08, -0.02, 0), Vector(0.08, -0.11, 0), Vector(-0.04, -0.14, 0)].map {
                bar + side * 4.2 + $0
            }
            for (start, end) in zip([bar] + drop, drop) { mesh.addRod(from: start, to: end, radius: 0.014, dark) }
        }
        for (start, end) in [(cluster, seat), (top, top + Vector(-0.02, 0.07, 0)), (top + Vector(-0.02, 0.07, 0), bar)]
        { mesh.addRod(from: start, to: end, radius: 0.015, dark) }
        mesh.add(
            Solid(
                [.init(seat - Vector(0.08, 0, 0), 0.022, spread: 0.045), .init(seat + Vector(0.15, 0, 0), 0.016)], dark
            ).mesh(sides: 12))
        for hub in [rear, front] {
            let tyre = (0...32).map { step -> [Vector] in
                let along = Double(step) * .pi / 16
                return (0..<8).map { side -> Vector in
                    let around = Double(side) * .pi / 4
                    let (radius, depth): (Double, Double) = (0.312 + 0.028 * cos(around), -0.017 * sin(around))
                    return hub + Vector(radius * cos(along), radius * sin(along), depth)
                }
            }
            mesh.addSkin(over: tyre, dark)
        }
        return mesh
    }

    private static var cranks: Mesh {
        var mesh = Mesh()
        for side in [1.0, -1] {
            let pedal = Vector(crank, 0, 0.075) * side
            mesh.addRod(from: Vector(0, 0, 0.06 * side), to: pedal, radius: 0.013, 0x2B2D31)
            mesh.addRod(from: pedal, to: pedal + Vector(0, 0, 0.08 * side), radius: 0.014, 0x2B2D31)
        }
        return mesh
    }
}
