import Meshes
import Strength
import Testing

@testable import Mannequin

@Suite struct MannequinTests {
    /// The drawn surface of each bone, which the solver never sees: it works with balls.
    private static let skin: [[Vector]] = Carving.solids.map { solids in
        solids.flatMap { $0.mesh(sides: 8).vertices.map(\.position) }
    }

    /// Checks every solved frame, and the moments between them as a player blends them.
    @Test(arguments: LadderStep.all.map(\.id))
    func everyFrameIsHumanAndKeepsItsContacts(id: String) throws {
        let movement = try Movement.of(#require(LadderStep(id: id)))
        let frames = movement.outwardFrames
        let blends = zip(frames, frames.dropFirst()).map(blend)

        var faults: [String] = []
        for frame in frames + blends {
            let posture = frame.solved.posture
            var found = missedContacts(in: frame.solved)
            found += dislocations(in: posture)
            found += sinkings(of: posture, into: [.floor] + movement.props + frame.solved.pose.props)
            found += overstretchedJoints(in: posture)
            faults += found.map { "\($0) at \(frame.time) s" }
        }
        #expect(faults.isEmpty, "\(id): \(faults.prefix(4))")
    }

    @Test func leastSquaresWeighsTwoWishesByTheirSquares() {
        var equations = NormalEquations(size: 1)
        equations.add(unknown: 0, miss: -10, weight: 1)
        equations.add(unknown: 0, miss: 0, weight: 2)
        #expect(equations.cost == 100)
        #expect(abs(equations.solve()[0] - 2) < 1e-9)
    }

    @Test func anUnknownAtItsLimitStaysAndTheOtherMakesUpForIt() {
        var equations = NormalEquations(size: 2)
        let sum = [NormalEquations.Slope(unknown: 0, rate: 1), NormalEquations.Slope(unknown: 1, rate: 1)]
        equations.add(sum, miss: -2, weight: 100)
        equations.add(unknown: 0, miss: 0, weight: 1)
        equations.add(unknown: 1, miss: 0, weight: 1)
        equations.limit(0, to: 0...5, at: 5)
        let step = equations.solve()
        #expect(abs(step[0]) < 0.001)
        #expect(abs(step[1] - 2) < 0.001)
    }

    @Test func aHullLeavesOutPointsInsideItAndOnItsEdges() {
        let square = [PlanePoint(0, 0), PlanePoint(2, 0), PlanePoint(2, 2), PlanePoint(0, 2)]
        #expect(convexHull(of: [PlanePoint(1, 1), PlanePoint(1, 0)] + square) == square)
    }

    private func blend(_ first: Movement.Frame, _ second: Movement.Frame) -> Movement.Frame {
        let pose = KeyPose.between(first.solved, second.solved, 0.5)
        let solved = SolvedPose(pose: pose, posture: Posture(pose.values))
        return Movement.Frame(time: (first.time + second.time) / 2, solved: solved)
    }

    private func missedContacts(in solved: SolvedPose) -> [String] {
        solved.pose.contacts.compactMap { contact in
            let metres = contact.miss(in: solved.posture).length
            guard metres > 0.02 else { return nil }
            return "\(contact.side) \(contact.spot.bone) misses by \(metres) m"
        }
    }

    private func dislocations(in posture: Posture) -> [String] {
        zip(Skeleton.links, posture.bones).compactMap { link, placement in
            guard let parent = link.parent else { return nil }
            let length = (placement.position - posture.bones[parent].position).length
            guard abs(length - link.offset.length) > 1e-6 else { return nil }
            return "\(link.bone) is out of joint"
        }
    }

    private func sinkings(of posture: Posture, into props: [Prop]) -> [String] {
        var faults: [String] = []
        for (index, link) in Skeleton.links.enumerated() {
            let placement = posture.bones[index]
            for prop in props where prop.distance(to: placement.position) < Carving.reaches[index] {
                let depths = Self.skin[index].map { -prop.distance(to: placement.place($0)) }
                if let metres = depths.max(), metres > 0.01 {
                    faults.append("\(link.side) \(link.bone) sinks \(metres) m into \(prop)")
                }
            }
        }
        return faults
    }

    private func overstretchedJoints(in posture: Posture) -> [String] {
        var faults: [String] = []
        for joint in Joint.allCases {
            let allowed = (joint.range.lowerBound - 0.01)...(joint.range.upperBound + 0.01)
            for side in Side.allCases {
                let degrees = posture.values[joint.index(side)] * 180 / .pi
                if !allowed.contains(degrees) {
                    faults.append("\(side) \(joint) is at \(degrees)")
                }
            }
        }
        return faults
    }
}
