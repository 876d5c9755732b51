import Meshes
import Testing

@testable import Mannequin

@Suite struct SolverTests {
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

    @Test func anArmIsKeptOutOfTheTrunk() {
        let pose = KeyPose().bent([.armOut: -8, .elbow: 4]).resting(.sole, x: 0.135, z: 0.09)
        let posture = Solver.solve(pose, among: [], isNearlySolved: false)
        #expect(Anatomy.limbsInTheBody(in: posture) == [])
    }

    @Test func theBalanceIsKeptBetweenKeys() {
        let standing = KeyPose().bent([.armOut: 8, .elbow: 4]).resting(.sole, x: 0.135, z: 0.09).balanced(x: 0.04)
        let folded = standing.bent([.pitch: 110, .hip: 120, .shoulder: 150])
        let frames = Movement(keys: [standing, folded]).outwardFrames
        let drifts = frames.map { abs($0.solved.posture.centreOfMass.x - 0.04) }
        #expect(drifts.allSatisfy { $0 < 0.003 })
    }

    @Test func aBracedJointKeepsItsAngle() {
        let leaning = KeyPose().bent([.armOut: 8, .elbow: 4]).resting(.sole, x: 0.135, z: 0.09).balanced(x: 0.1)
        let ankle = Joint.ankle.index(.right)
        let slack = Solver.solve(leaning, among: [], isNearlySolved: false).values[ankle]
        let braced = Solver.solve(leaning.bracing([.ankle]), among: [], isNearlySolved: false).values[ankle]
        #expect(abs(braced) < abs(slack) / 2)
    }

    @Test func theMassesMakeUpTheWholeBody() {
        #expect(abs(Mass.all.map(\.share).reduce(0, +) - 1) < 1e-9)
    }
}
