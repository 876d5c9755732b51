import Strength
import TestSupport
import Testing

@Suite struct LadderTests: StrengthFixtures {
    @Test(.enabled(if: Shared.isPresent)) func allTargetsEqualTheProgressionsFile() throws {
        let file = Shared.json("strength/progressions.json")
        var checked = 0
        for movement in file["movements"].list {
            let ladder = try #require(movement["id"].text)
            for listed in movement["steps"].list {
                let number = try #require(listed["step"].whole)
                let step = try #require(LadderStep(id: "\(ladder)-\(number)"))
                #expect(Catalogue.english.name(step) == listed["name"].text)
                #expect(step.isPerSide == (listed["perSide"].whole == 1))
                #expect(step.isHold == (listed["measure"].text == "hold"))

                let measure = step.isHold ? "seconds" : "reps"
                for (level, name) in zip(Level.allCases, file["levels"].list) {
                    let wanted = listed["levels"][name.text ?? ""]
                    #expect(step.target(at: level).sets == wanted["sets"].whole)
                    #expect(step.target(at: level).amount == wanted[measure].whole)
                    checked += 1
                }
            }
        }
        #expect(checked == 180)
    }

    @Test func aLevelNeedsEnoughFullWorkSetsOnBothSides() {
        let twoOfTen = rung("squat-7", .intermediate)
        let threeTurns = [
            set("squat-7", 10, side: .right),
            set("squat-7", 10, side: .left),
            set("squat-7", 12, side: .right),
        ]
        let withWarmUp = threeTurns + [set("squat-7", 10, side: .left, isWarmUp: true)]
        let withShortSet = threeTurns + [set("squat-7", 9, side: .left)]
        let withFullSet = threeTurns + [set("squat-7", 10, side: .left)]

        #expect(!twoOfTen.isMet(by: withWarmUp))
        #expect(!twoOfTen.isMet(by: withShortSet))
        #expect(twoOfTen.progress(in: withShortSet).isComplete)
        #expect(twoOfTen.isMet(by: withFullSet))
    }

    @Test func aSetThatNamesNoSideCountsForBoth() {
        #expect(rung("squat-7").progress(in: [set("squat-7", 5)]).setsDone == 1)
    }

    @Test(arguments: Ladder.allCases)
    func everyStepHasItsWordsAndLevelsThatGetHarder(ladder: Ladder) {
        #expect(ladder.steps.count >= 5)
        for step in ladder.steps {
            let amounts = Level.allCases.map { step.target(at: $0).amount }
            #expect(amounts == amounts.sorted())
            #expect(LadderStep(named: Catalogue.english.name(step)) == step)
            #expect(!Catalogue.english.instructions(step).isEmpty)
        }
    }

    @Test func aLadderHasThirtyRungs() {
        let rungs = Array(sequence(first: rung("squat-1"), next: \.next))
        #expect(rungs.count == 30)
        #expect(rungs[3] == rung("squat-2"))
    }

    @Test(arguments: [
        ("push-up-5", "2\u{A0}×\u{A0}10"),
        ("push-up-7", "2\u{A0}×\u{A0}10 each side"),
        ("plank-4", "2\u{A0}×\u{A0}30\u{A0}s each side"),
        ("handstand-push-up-1", "60\u{A0}s"),
    ])
    func aTargetIsWordedForItsKindOfExercise(id: String, words: String) {
        #expect(Catalogue.english.target(rung(id, .intermediate)) == words)
    }

    @Test func theNeckComesBeforeFallingInACaution() {
        let words = Catalogue.english
        #expect(words.caution(step("handstand-push-up-1"))?.contains("neck") == true)
        #expect(words.caution(step("handstand-push-up-2"))?.contains("fall") == true)
        #expect(words.caution(step("bridge-6"))?.contains("wrists") == true)
        #expect(words.caution(step("push-up-1")) == nil)
        #expect(LadderStep.all.allSatisfy { !words.usualFault($0).isEmpty })
    }
}
