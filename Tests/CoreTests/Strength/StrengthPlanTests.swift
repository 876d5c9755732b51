import Quantities
import Strength
import Testing

@Suite struct StrengthPlanTests: StrengthFixtures {
    @Test func aDayHoldsEachLadderOnce() {
        #expect(plan([.monday: [.squat, .bridge, .squat]])[.monday] == [.squat, .bridge])
    }

    @Test func chosenDaysShareTheLaddersOut() {
        #expect(Routine.on([.sunday]).days == [.sunday: [.pushUp, .legRaise, .pullUp, .squat]])
        #expect(
            Routine.on([.sunday, .tuesday]).days == [.tuesday: [.pushUp, .legRaise], .sunday: [.pullUp, .squat]]
        )
    }

    @Test func meetingThePresentRungOffersTheNext() {
        let plan = plan(at: [rung("push-up-5"), rung("bridge-10", .progression)])
        #expect(plan.offer(on: .pushUp, after: [set("push-up-5", 5)]) == rung("push-up-5", .intermediate))
        #expect(plan.offer(on: .pushUp, after: [set("push-up-5", 4)]) == nil)
        #expect(plan.offer(on: .pushUp, after: [set("push-up-4", 50)]) == nil)
        #expect(plan.offer(on: .bridge, after: [set("bridge-10", 30), set("bridge-10", 30)]) == nil)
    }

    @Test func aDayKeepsTheRungThatItWasWorkedOn() {
        let plan = plan(at: [rung("push-up-5", .intermediate)])
        func worked(_ sets: LoggedSet...) -> Rung { plan.rung(.pushUp, asWorkedIn: sets) }

        #expect(worked() == rung("push-up-5", .intermediate))
        #expect(worked(set("push-up-5", 2)) == rung("push-up-5", .intermediate))
        #expect(worked(set("push-up-5", 5)) == rung("push-up-5"))
        #expect(worked(set("push-up-5", 20), set("push-up-5", 20)) == rung("push-up-5", .intermediate))
        #expect(worked(set("push-up-4", 25), set("push-up-4", 25)) == rung("push-up-4", .progression))
        #expect(worked(set("push-up-4", 1)) == rung("push-up-4"))
    }

    @Test func aSetupStartsAtTheStepsThatAPersonCanDo() throws {
        let setup = try StrengthSetup(routine: .on([.monday]), hasBar: true, ableSteps: [.pullUp: 5])
        #expect(setup.plan.rung(.pullUp) == rung("pull-up-5"))
        #expect(setup.plan.rung(.squat) == rung("squat-1"))
        #expect(setup.lowered.isEmpty)
    }

    @Test func withNoBarASetupStartsBelowTheStepsThatNeedOne() throws {
        let able: [Ladder: Int] = [.pullUp: 5, .legRaise: 9, .squat: 8]
        let setup = try StrengthSetup(routine: .on([.monday]), hasBar: false, ableSteps: able)
        #expect(setup.lowered.map(\.id) == ["pull-up-2", "leg-raise-5"])
        #expect(setup.plan.rung(.pullUp) == rung("pull-up-2"))
        #expect(setup.plan.rung(.squat) == rung("squat-8"))
    }

    @Test func aSetupNeedsADay() {
        #expect(throws: Problem("Pick at least one day, or a ready routine.")) {
            try StrengthSetup(routine: .on([]), hasBar: true, ableSteps: [:])
        }
    }
}
