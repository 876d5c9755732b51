import Quantities
import Strength
import Testing

@Suite struct AdviceTests: StrengthFixtures {
    /// Each workout is two sets of that many, on a day of its own. The last is today's.
    private func advice(on rung: Rung, _ workouts: Int...) -> Advice? {
        let sets = workouts.enumerated().map { index, reps in
            (0..<2).map { _ in set(rung.step.id, reps, on: "2026-12-\(10 + index)") }
        }
        return Advice(on: rung, sets: sets.last ?? [], earlier: Array(sets.dropLast().joined()))
    }

    @Test func theNextLevelIsOfferedAtOnce() {
        #expect(advice(on: rung("push-up-5"), 5) == .moveUp(to: rung("push-up-5", .intermediate)))
        #expect(advice(on: rung("push-up-5"), 4) == nil)
    }

    @Test func theNextStepNeedsTwoWorkoutsRunning() {
        let top = rung("push-up-5", .progression)
        #expect(advice(on: top, 20) == .meetItAgain)
        #expect(advice(on: top, 20, 19, 20) == .meetItAgain)
        #expect(advice(on: top, 20, 20) == .moveUp(to: rung("push-up-6")))
        #expect(advice(on: rung("bridge-10", .progression), 30, 30) == nil)
    }

    @Test func sixWorkoutsWithNoGainOfferAStepDown() {
        let top = rung("push-up-5", .progression)
        #expect(advice(on: top, 14, 15, 14, 15, 13, 15) == .stepDown(to: rung("push-up-4", .progression)))
        #expect(advice(on: top, 15, 14, 15, 13, 15) == nil)
        #expect(advice(on: top, 14, 15, 14, 15, 16, 15) == nil)
        #expect(advice(on: rung("push-up-1", .intermediate), 9, 9, 9, 9, 9, 9) == nil)
    }

    @Test func nobodyIsLedToTheShoulderstandUnasked() {
        #expect(rung("squat-2").stepBelow == nil)
        #expect(StrengthPlan.empty.rung(.squat) == rung("squat-2"))
    }
}
