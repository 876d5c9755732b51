import Foundation
import Meshes

/// The figure on a road bike, facing +x with the tyres on the ground.
public enum Cyclist {
    private static let framesPerTurn = 16
    /// From a pedal's axle up to the ball of the foot, in metres.
    private static let shoeHeight = 0.035

    /// One second of its loop is one turn of the cranks.
    public static let model: Model = {
        let angles = (0...framesPerTurn).map { Double($0) * .pi / Double(framesPerTurn / 2) }
        let postures = angles.map { Solver.solve(pose(crankAngle: $0), among: [], isNearlySolved: false) }
        let crankPlacements = angles.map { Placement(RoadBike.bottomBracket, .about(Vector(0, 0, -1), radians: $0)) }

        var nodes = Skeleton.nodes(through: postures, firstNode: 0)
        nodes.append(Model.Node("bike", mesh: RoadBike.mesh))
        nodes.append(Model.Node("cranks", mesh: RoadBike.cranks, placements: crankPlacements))
        return Model(nodes: nodes, times: angles.map { $0 / (2 * .pi) })
    }()

    private static let seated = KeyPose()
        .bent([.pitch: 32, .spine: 32, .neck: -42])
        .bent([.shoulder: 85, .armOut: 4, .elbow: 25])
        .bent([.hip: 80, .knee: 75, .ankle: 10])
        .bracing([.pitch, .roll, .turn, .spineSide, .spineTurn, .ankle, .ankleIn])
        .placing(.knee, z: 0.11)
        .placing(.pelvis, x: RoadBike.saddle.x + 0.03, y: RoadBike.saddle.y + 0.1, z: 0)
        .gripping(x: RoadBike.handlebar.x + 0.03, y: RoadBike.handlebar.y + 0.04, z: 0.21, thumb: Vector(0.6, 0.8, 0))

    /// At zero the right pedal is at the front.
    private static func pose(crankAngle: Double) -> KeyPose {
        var pose = seated
        for side in Side.allCases {
            let reach = RoadBike.crankLength * side.sign
            let pedalX = RoadBike.bottomBracket.x + reach * cos(crankAngle)
            let pedalY = RoadBike.bottomBracket.y - reach * sin(crankAngle)
            pose = pose.placing(.sole, side, x: pedalX, y: pedalY + shoeHeight, z: 0.125)
        }
        return pose
    }
}
