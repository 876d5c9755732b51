import Meshes
import Testing

@testable import Mannequin

/// Each check finds the fault that it is there for.
@Suite struct FigureCheckTests {
    private static let standing = KeyPose().bent([.armOut: 8, .elbow: 4]).resting(.sole, x: 0.135, z: 0.09)
    private static let bar = Prop.rod(start: Vector(0, 2.35, -1), end: Vector(0, 2.35, 1), radius: 0.014)
    private static let hanging = KeyPose()
        .bent([.shoulder: 174, .armOut: 7, .elbow: 5, .palmDown: 85])
        .gripping(y: 2.35, z: 0.25)

    @Test func standingStillHasNoFault() {
        #expect(solved(Self.standing).faults == [])
    }

    @Test func weightBeyondTheToesIsNotHeld() {
        #expect(finds("from being held", at: solved(Self.standing.balanced(x: 0.23))))
    }

    @Test func weightBesideTheOnlyFootIsNotHeld() {
        let onOneLeg = Self.standing.freeing(.sole, only: .left).bent([.hip: 20, .knee: 80], .left)
        #expect(finds("from being held", at: solved(onOneLeg.balanced(x: 0.05, z: -0.02))))
    }

    @Test(arguments: [(0, true), (0.05, false)])
    func aBarHoldsOnlyWeightThatIsUnderIt(x: Double, isHeld: Bool) {
        let moment = solved(Self.hanging.balanced(x: x), among: [Self.bar])
        #expect(finds("from being held", at: moment) != isHeld)
    }

    @Test func aGripOnNothingHoldsNothing() {
        #expect(finds("from being held", at: solved(Self.hanging.balanced(x: 0))))
    }

    /// Leaning back on the heels, with the head against a wall.
    @Test(arguments: [(-20, true), (-75, false)])
    func feetSlipFromUnderTooLowALean(pitch: Double, isHeld: Bool) {
        let leaning = KeyPose().bent([.pitch: pitch, .armOut: 8, .elbow: 4]).resting(.heel, x: 0, z: 0.09)
        let head = Spot.head.position(.right, in: solved(leaning).posture)
        let moment = solved(leaning, among: [.wall(x: head.x - Spot.head.radius)])
        #expect(finds("from being held", at: moment) != isHeld)
    }

    @Test func aKneeThatNoKeyRestsOnTheFloorIsAStray() {
        let kneeling = KeyPose().bent([.knee: 110, .armOut: 8, .elbow: 4]).placing(.knee, y: Spot.knee.radius)
        #expect(finds("shank touches the floor", at: solved(kneeling)))
    }

    @Test func aFootUnderTheFloorSinks() {
        #expect(finds("foot sinks", at: forced(Self.standing, .y, to: 0.89)))
    }

    @Test func aFootOffItsPlaceMisses() {
        #expect(finds("foot misses", at: forced(Self.standing, .x, to: 0.1)))
    }

    @Test func aKneeBentBackwardIsOverstretched() {
        #expect(finds("knee is bent", at: forced(Self.standing, .knee, to: -0.2)))
    }

    @Test func anArmThroughTheTrunkIsFound() {
        #expect(finds("inside pelvis", at: forced(Self.standing, .armOut, to: -0.3)))
    }

    @Test func aLegThroughTheOtherIsFound() {
        #expect(finds("inside right shank", at: forced(Self.standing, .legOut, to: -0.25)))
    }

    @Test func aWristHookedOverABarIsFound() {
        #expect(finds("wrist hooks", at: forced(Self.hanging, .wrist, to: radians(degrees: -40))))
    }

    @Test func aLoopThatEndsElsewhereJumps() {
        let frames = [frame(Self.standing, at: 0), frame(Self.standing.bent([.shoulder: 30]), at: 2)]
        #expect(!Continuity.faults(in: frames).isEmpty)
    }

    @Test(arguments: [(0.1, true), (1, false)])
    func aLimbThatFlipsJumps(seconds: Double, jumps: Bool) {
        let turned = Self.standing.bent([.palmDown: 80])
        let frames = [frame(Self.standing, at: 0), frame(turned, at: seconds), frame(Self.standing, at: 3)]
        #expect(Continuity.faults(in: frames).isEmpty != jumps)
    }

    private func finds(_ fault: String, at moment: Playthrough.Moment) -> Bool {
        moment.faults.contains { $0.contains(fault) }
    }

    private func frame(_ pose: KeyPose, at time: Double) -> Movement.Frame {
        let posture = Solver.solve(pose, among: [], isNearlySolved: false)
        return Movement.Frame(time: time, solved: SolvedPose(pose: pose, posture: posture))
    }

    private func solved(_ pose: KeyPose, among props: [Prop] = []) -> Playthrough.Moment {
        Playthrough.Moment(frame(pose, at: 0), among: props, near: [pose])
    }

    /// With one value of the right side set after solving, since the solver would mend it.
    private func forced(_ pose: KeyPose, _ joint: Joint, to value: Double) -> Playthrough.Moment {
        var values = solved(pose).posture.values
        values[joint.index(.right)] = value
        let frame = Movement.Frame(time: 0, solved: SolvedPose(pose: pose, posture: Posture(values)))
        return Playthrough.Moment(frame, among: [], near: [pose])
    }
}
