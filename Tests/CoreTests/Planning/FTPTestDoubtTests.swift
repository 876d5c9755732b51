import Activities
import Planning
import Quantities
import Testing
import Workouts

@Suite struct FTPTestDoubtTests {
    private func doubt(afterMinutes minutes: Int, result: Int, before: Int?) -> FTPTestDoubt? {
        let stairs = (0..<20).map { "- 1m \(50 + 6 * $0)%" }.joined(separator: "\n")
        let samples = (0..<minutes * 60).map { Sample([.time: $0, .power: 200, .step: $0 / 60]) }
        return FTPTestDoubt(
            result: Watts(result),
            recording: Recording(samples),
            workout: WorkoutText("Test: ramp\n" + stairs).workout,
            riddenWith: before.map { Watts($0) }
        )
    }

    @Test func aRampGivenUpAfterFourMinutesIsDoubted() {
        #expect(doubt(afterMinutes: 4, result: 109, before: nil) == .endedEarly(minutes: 4))
    }

    @Test func aResultFarBelowTheRidersIsDoubted() {
        #expect(doubt(afterMinutes: 9, result: 190, before: 250) == .farBelow(Watts(250)))
    }

    @Test func aFullRampWithALittleLessIsNot() {
        #expect(doubt(afterMinutes: 13, result: 235, before: 250) == nil)
    }
}
