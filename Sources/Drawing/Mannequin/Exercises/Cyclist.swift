import Foundation
import Meshes

/// The figure on a road bike, facing +x with the tyres on the ground.
public enum Cyclist {
    private static let framesPerTurn = 16
    /// From a pedal's axle up to the ball of the foot, in metres.
    private static let shoeHeight = 0.035

    /// On a ramp at least this steep a rider gets out of the saddle.
    private static let standingGrade = 0.09

    /// One second of its loop is one turn of the cranks.
    public static let seatedModel = model(of: seated)
    /// The same parts, out of the saddle.
    public static let standingModel = model(of: standing)

    /// `grade` is rise over run.
    public static func stands(onGrade grade: Double) -> Bool { grade >= standingGrade }

    private static func model(of body: KeyPose) -> Model {
        let angles = (0...framesPerTurn).map { Double($0) * .pi / Double(framesPerTurn / 2) }
        let postures = angles.map { Solver.solve(pedalling(body, crankAngle: $0), among: [], isNearlySolved: false) }
        let crankPlacements = angles.map { Placement(RoadBike.bottomBracket, .about(Vector(0, 0, -1), radians: $0)) }

        var nodes = Skeleton.nodes(through: postures, firstNode: 0, meshes: CyclingKit.meshes)
        nodes.append(Model.Node("bike", mesh: RoadBike.mesh))
        nodes.append(Model.Node("cranks", mesh: RoadBike.cranks, placements: crankPlacements))
        return Model(nodes: nodes, times: angles.map { $0 / (2 * .pi) })
    }

    private static let onTheBike = KeyPose()
        .bracing([.pitch, .roll, .turn, .spineSide, .spineTurn, .ankle, .ankleIn])
        .placing(.knee, z: 0.11)
        .gripping(x: RoadBike.handlebar.x + 0.03, y: RoadBike.handlebar.y + 0.04, z: 0.21, thumb: Vector(0.6, 0.8, 0))

    private static let seated =
        onTheBike
        .bent([.pitch: 32, .spine: 32, .neck: -42])
        .bent([.shoulder: 85, .armOut: 4, .elbow: 25])
        .bent([.hip: 80, .knee: 75, .ankle: 10])
        .placing(.pelvis, x: RoadBike.saddle.x + 0.03, y: RoadBike.saddle.y + 0.1, z: 0)

    private static let standing =
        onTheBike
        .bent([.pitch: 30, .spine: 22, .neck: -32])
        .bent([.shoulder: 55, .armOut: 8, .elbow: 30])
        .bent([.hip: 55, .knee: 55, .ankle: -5])
        .placing(.pelvis, x: RoadBike.saddle.x + 0.27, y: RoadBike.saddle.y + 0.19, z: 0)

    /// At zero the right pedal is at the front.
    private static func pedalling(_ body: KeyPose, crankAngle: Double) -> KeyPose {
        var pose = body
        for side in Side.allCases {
            let reach = RoadBike.crankLength * side.sign
            let pedalX = RoadBike.bottomBracket.x + reach * cos(crankAngle)
            let pedalY = RoadBike.bottomBracket.y - reach * sin(crankAngle)
            pose = pose.placing(.sole, side, x: pedalX, y: pedalY + shoeHeight, z: 0.125)
        }
        return pose
    }
}
