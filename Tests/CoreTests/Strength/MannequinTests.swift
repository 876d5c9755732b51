import Foundation
import Meshes
import Strength
import Testing

@testable import Mannequin

@Suite struct MannequinTests {
    /// The drawn surface, which the solver never sees: it works with balls.
    private static let skin = Carving.solids.map { $0.flatMap { $0.mesh(sides: 8).vertices.map(\.position) } }

    /// Checks every solved frame, and the moments between them as a player blends them.
    @Test(arguments: Exercise.all.map(\.id))
    func everyFrameIsHumanAndKeepsItsContacts(id: String) throws {
        let movement = try Movement.of(#require(Exercise(id: id)))
        let frames = movement.outwardFrames
        let blends = zip(frames, frames.dropFirst()).map { first, second in
            let pose = KeyPose.between(first.pose, second.pose, solved: (first.posture, second.posture), 0.5)
            return Movement.Frame(time: (first.time + second.time) / 2, pose: pose, posture: Posture(pose.values))
        }
        let faults = (frames + blends).flatMap { frame in
            Self.faults(in: frame, props: movement.props).map { "\($0) at \(frame.time.rounded(places: 2)) s" }
        }
        #expect(faults.isEmpty, "\(id): \(faults.prefix(4))")
    }

    private static func faults(in frame: Movement.Frame, props: [Prop]) -> [String] {
        let posture = frame.posture
        var faults: [String] = []
        for contact in frame.pose.contacts where contact.miss(in: posture).length > 0.02 {
            faults.append(
                "\(contact.side) \(contact.spot.bone) misses by \(Int(contact.miss(in: posture).length * 1000)) mm")
        }
        for (index, link) in Skeleton.links.enumerated() {
            let placement = posture.bones[index]
            if let parent = link.parent,
                abs((placement.position - posture.bones[parent].position).length - link.offset.length) > 1e-6
            {
                faults.append("\(link.bone) is out of joint")
            }
            for prop in [.floor] + props + (frame.pose.ball.map { [.ball($0)] } ?? [])
            where prop.distance(to: placement.position) < Carving.reaches[index] {
                let depth = skin[index].map { -prop.distance(to: placement.place($0)) }.max() ?? 0
                if depth > 0.01 {
                    faults.append("\(link.side) \(link.bone) sinks \(Int(depth * 1000)) mm into \("\(prop)".prefix(4))")
                }
            }
        }
        for joint in Joint.allCases {
            for side in Side.allCases {
                let degrees = posture.values[joint.index(side)] * 180 / .pi
                if abs(degrees.clamped(to: joint.range) - degrees) > 0.01 {
                    faults.append("\(side) \(joint) is at \(degrees)")
                }
            }
        }
        return faults
    }
}
