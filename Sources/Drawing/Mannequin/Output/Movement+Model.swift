import Foundation
import Meshes
import TextFormats

extension Movement {
    /// Its extras say where the camera should look, and which moment to show when nothing may move.
    public var model: Model {
        let frames = frames
        let points = frames.flatMap { $0.posture.bones.map(\.position) }
        var (low, high) = (points.reduce(points[0], pointwiseMin) - 0.17, points.reduce(points[0], pointwiseMax) + 0.17)
        (low.y, high.y) = (-0.03, high.y + 0.04)
        var nodes =
            [Model.Node("mat", mesh: Self.mat(from: low, to: high))] + Self.figure(frames.map(\.posture), firstNode: 1)
        nodes.append(Model.Node("props", mesh: props.reduce(into: Mesh()) { $0.add($1.mesh) }))
        if keys[0].ball != nil {
            nodes.append(
                Model.Node(
                    "ball", mesh: Prop.ball(.zero).mesh, placements: frames.map { Placement($0.pose.ball ?? .zero) }))
        }
        for case .box(let first, let second, _) in props {
            (low, high) = (pointwiseMin(low, first), pointwiseMax(high, second))
        }
        let outward = if case .circuit = playback { seconds * 2 / Double(keys.count) } else { seconds }
        let still = frames.first { $0.pose.values == keys[iconKey ?? keys.count - 1].values }?.time
        let extras: JSON = [
            "low": [low.x, low.y, low.z], "high": [high.x, high.y, high.z], "camera": camera, "still": still,
            "outward": outward,
        ]
        return Model(nodes: nodes, times: frames.map(\.time), extras: extras)
    }

    private static func mat(from low: Vector, to high: Vector) -> Mesh {
        let (middle, reach) = ((low + high) / 2, pointwiseMax((high - low) / 2 + 0.04, Vector(repeating: 0.5)))
        let rim = (0..<48).map { step in
            let (x, z) = (cos(Double(step) * .pi / 24), sin(Double(step) * .pi / 24))
            return Vector(
                middle.x + copysign(pow(abs(x), 0.4), x) * reach.x, 0,
                middle.z + copysign(pow(abs(z), 0.4), z) * reach.z)
        }
        var mesh = Mesh()
        mesh.addFace(rim, 0xD5D9DE, facing: .up)
        return mesh
    }

    static func figure(_ postures: [Posture], firstNode: Int) -> [Model.Node] {
        Skeleton.links.enumerated().map { index, link in
            let placements = postures.map { posture in
                link.parent.map {
                    Placement(link.offset, posture.bones[$0].rotation.inverse * posture.bones[index].rotation)
                } ?? posture.bones[index]
            }
            let name = link.bone.isPaired ? "\(link.side) \(link.bone)" : "\(link.bone)"
            return Model.Node(
                name, parent: link.parent.map { $0 + firstNode }, mesh: Carving.meshes[index], placements: placements)
        }
    }
}
