import Foundation
import Meshes
import TextFormats

extension Movement {
    private static let matColour: Colour = 0xD5D9DE
    /// A circuit comes back by a longer way than it went.
    private static let outwardShareOfCircuit: Double = 0.4

    /// One loop of the figure on a mat, among its props. Its extras say where the camera should look, which moment to
    /// show when nothing may move, and how many seconds the way out takes.
    public var model: Model {
        let frames = frames
        let postures = frames.map(\.solved.posture)
        let room = Self.room(for: postures)

        var nodes = [Model.Node("mat", mesh: Self.mat(under: room))]
        nodes += Skeleton.nodes(through: postures, firstNode: nodes.count)
        nodes.append(Model.Node("props", mesh: Mesh(joining: props.map(\.mesh))))
        if keys[0].ball != nil {
            let placements = frames.map { Placement($0.solved.pose.ball ?? .zero) }
            nodes.append(Model.Node("ball", mesh: Prop.ball(.zero).mesh, placements: placements))
        }

        let inView = includingFurniture(room)
        let stillFrame = frames.first { $0.solved.pose.values == iconPose.values }
        let extras: JSON = [
            "low": [inView.low.x, inView.low.y, inView.low.z],
            "high": [inView.high.x, inView.high.y, inView.high.z],
            "camera": camera,
            "still": stillFrame?.time,
            "outward": outwardSeconds,
        ]
        return Model(nodes: nodes, times: frames.map(\.time), extras: extras)
    }

    private var outwardSeconds: Double {
        playback == .circuit ? seconds * Self.outwardShareOfCircuit : seconds
    }

    /// The space that the figure moves in, from just under the floor.
    private static func room(for postures: [Posture]) -> Bounds<Vector> {
        let fleshRoundJoints = 0.17
        let headroom = 0.04
        var room = Bounds(of: postures.flatMap { $0.bones.map(\.position) })
        room.low -= fleshRoundJoints
        room.high += fleshRoundJoints
        room.low.y = -0.03
        room.high.y += headroom
        return room
    }

    /// Walls and bars may reach out of view.
    private func includingFurniture(_ room: Bounds<Vector>) -> Bounds<Vector> {
        var bounds = room
        for case .box(let low, let high, _) in props {
            bounds.low = pointwiseMin(bounds.low, low)
            bounds.high = pointwiseMax(bounds.high, high)
        }
        return bounds
    }

    /// A superellipse, at least a metre each way.
    private static func mat(under room: Bounds<Vector>) -> Mesh {
        let cornerCount = 48
        let middle = room.middle
        let halfSize: Vector = room.size / 2
        let reach = pointwiseMax(halfSize + 0.04, Vector(repeating: 0.5))
        let rim = (0..<cornerCount).map { corner -> Vector in
            let angle = Double(corner) * .pi / Double(cornerCount / 2)
            let x = middle.x + squaredOff(cos(angle)) * reach.x
            let z = middle.z + squaredOff(sin(angle)) * reach.z
            return Vector(x, 0, z)
        }
        var mesh = Mesh()
        mesh.addFace(rim, matColour, facing: .up)
        return mesh
    }

    /// Pushes a circle's coordinate out toward the square round it.
    private static func squaredOff(_ coordinate: Double) -> Double {
        copysign(pow(abs(coordinate), 0.4), coordinate)
    }
}
