import Quantities
import Strength
import Testing

@Suite struct StrengthPlanTests: StrengthFixtures {
    @Test func aStepDownOutlastsAnUndoneSet() {
        var plan = plan(at: [rung("push-up-5", .progression)])
        let sets = [set("push-up-5", 12), set("push-up-5", 11)]
        plan.move(to: rung("push-up-4", .progression), advisedOn: thursday)
        plan.takeBackMoves(on: thursday, notEarnedBy: sets)
        #expect(plan.rung(.pushUp) == rung("push-up-4", .progression))
    }

    @Test func doneIsToldFromMet() {
        func text(_ id: String, _ amounts: Int...) -> String {
            Catalogue.english.text(of: rung(id).progress(in: amounts.map { set(id, $0) }))
        }
        #expect(text("handstand-push-up-3", 4) == "4 of 30\u{A0}s")
        #expect(text("handstand-push-up-3", 4, 30) == "✓ 1 of 1")
        #expect(text("plank-4", 10) == "10\u{A0}s short")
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

    @Test func adviceThatComesLateLeavesALadderThatWasMovedMeanwhile() {
        var plan = plan(at: [rung("push-up-7")])
        plan.move(to: rung("push-up-5", .intermediate), advisedOn: thursday)
        #expect(plan.rung(.pushUp) == rung("push-up-7"))
    }
}
