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

    @Test func aStepDownLeavesTheDayAsItWentAndOutlastsAnUndoneSet() {
        var plan = plan(at: [rung("push-up-5", .progression)])
        let sets = [set("push-up-5", 12), set("push-up-5", 11)]
        plan.move(to: rung("push-up-4", .progression), advisedOn: thursday)
        plan.takeBackMoves(on: thursday, notEarnedBy: sets)
        #expect(plan.rung(.pushUp) == rung("push-up-4", .progression))
        #expect(plan.rung(.pushUp, asWorkedIn: sets, on: thursday) == rung("push-up-5", .progression))
    }

    @Test func aLevelThatWasFailedIsNotShownAsALowerOneThatWasPassed() {
        let plan = plan(at: [rung("push-up-5", .progression)])
        let sets = [set("push-up-5", 19), set("push-up-5", 18)]
        let worked = plan.rung(.pushUp, asWorkedIn: sets, on: thursday)
        #expect(worked == rung("push-up-5", .progression))
        #expect(Catalogue.english.text(of: worked.progress(in: sets)) == "3 short")
    }

    @Test func aDayKeepsTheRungThatItWasWorkedOn() {
        var plan = plan(at: [rung("push-up-5")])
        plan.move(to: rung("push-up-5", .intermediate), advisedOn: thursday)
        func worked(_ sets: LoggedSet...) -> Rung { plan.rung(.pushUp, asWorkedIn: sets, on: thursday) }

        #expect(worked() == rung("push-up-5", .intermediate))
        #expect(worked(set("push-up-5", 5)) == rung("push-up-5"))
        #expect(worked(set("push-up-5", 20), set("push-up-5", 20)) == rung("push-up-5", .intermediate))
        #expect(worked(set("push-up-4", 25), set("push-up-4", 25)) == rung("push-up-4", .progression))
        #expect(worked(set("push-up-4", 1)) == rung("push-up-4"))
    }

    @Test func doneIsToldFromMet() {
        func text(_ id: String, _ amounts: Int...) -> String {
            Catalogue.english.text(of: rung(id).progress(in: amounts.map { set(id, $0) }))
        }
        #expect(text("handstand-push-up-3", 4) == "4 of 30\u{A0}s")
        #expect(text("handstand-push-up-3", 4, 30) == "✓ 1 of 1")
        #expect(text("push-up-5", 5, 5) == "✓ 1 of 1")
        #expect(text("push-up-5") == "0 of 1")
    }

    @Test func twoMovesUpInOneDayAreTakenBackAsFarAsTheSetsFallShort() {
        var plan = plan(at: [rung("push-up-5")])
        plan.move(to: rung("push-up-5", .intermediate), advisedOn: thursday)
        plan.move(to: rung("push-up-5", .progression), advisedOn: thursday)
        plan.takeBackMoves(on: thursday, notEarnedBy: [set("push-up-5", 10)])
        #expect(plan.rung(.pushUp) == rung("push-up-5", .intermediate))
        plan.takeBackMoves(on: thursday, notEarnedBy: [])
        #expect(plan.rung(.pushUp) == rung("push-up-5"))
    }

    @Test func aNewRoutineKeepsTheLevelOfEachStepThatStays() throws {
        let earlier = plan(at: [rung("push-up-5", .progression), rung("squat-3")])
        let able: [Ladder: Int] = [.pushUp: 5, .squat: 4]
        let setup = try StrengthSetup(routine: .on([.monday]), hasBar: true, ableSteps: able, after: earlier)
        #expect(
            [Ladder.pushUp, .squat].map(setup.plan.rung) == [
                rung("push-up-5", .progression), rung("squat-4", .intermediate),
            ])
    }

    @Test func aSetupStartsAtTheStepsThatAPersonCanDo() throws {
        let setup = try StrengthSetup(routine: .on([.monday]), hasBar: true, ableSteps: [.pullUp: 5])
        #expect(setup.plan.rung(.pullUp) == rung("pull-up-5", .intermediate))
        #expect(setup.plan.rung(.squat) == rung("squat-1"))
        #expect(setup.lowered.isEmpty)
    }

    @Test func withNoBarASetupStartsBelowTheStepsThatNeedOne() throws {
        let able: [Ladder: Int] = [.pullUp: 5, .legRaise: 9, .squat: 8]
        let setup = try StrengthSetup(routine: .on([.monday]), hasBar: false, ableSteps: able)
        #expect(setup.lowered.map(\.id) == ["pull-up-2", "leg-raise-5"])
        #expect(setup.plan.rung(.pullUp) == rung("pull-up-2", .intermediate))
        #expect(setup.plan.rung(.squat) == rung("squat-8", .intermediate))
    }

    @Test func aSetupNeedsADay() {
        #expect(throws: Problem("Pick at least one day, or a ready routine.")) {
            try StrengthSetup(routine: .on([]), hasBar: true, ableSteps: [:])
        }
    }
}
