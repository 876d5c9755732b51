import Quantities
import Strength
import Testing

@Suite struct OpenWorkoutTests: StrengthFixtures {
    @Test func aWorkoutLapsesAfterEightHours() {
        let workout = OpenWorkout(day: thursday, startedAt: 1000, rungs: [])
        #expect(workout.isOpen(at: 29_799))
        #expect(!workout.isOpen(at: 29_800))
    }

    @Test func progressOffersTheNextStepAndSaysThatItNeedsABar() {
        let rungs = [rung("leg-raise-5", .progression), rung("squat-1")]
        let workout = OpenWorkout(day: thursday, startedAt: 0, rungs: rungs)
        let sets = [set("leg-raise-5", 20), set("leg-raise-5", 20)]
        let earlier = [set("leg-raise-5", 20, on: "2026-12-28"), set("leg-raise-5", 20, on: "2026-12-28")]
        let progress = WorkoutProgress(of: workout, plan: plan(at: rungs, hasBar: false), sets: sets, earlier: earlier)
        #expect(progress.items.map(\.advice?.rung) == [rung("leg-raise-6"), nil])
        #expect(progress.items[0].lacksBar)
        #expect(progress.currentIndex == 1)
    }

    @Test func movingUpEndsTheOfferAndLeavesTheWorkoutAsItWas() {
        let workout = OpenWorkout(day: thursday, startedAt: 0, rungs: [rung("squat-1")])
        let movedUp = plan(at: [rung("squat-1", .intermediate)])
        let progress = WorkoutProgress(of: workout, plan: movedUp, sets: [set("squat-1", 10)])
        #expect(progress.items[0].advice == nil)
        #expect(progress.items[0].progress.isComplete)
        #expect(progress.currentIndex == 0)
    }

    @Test func workoutsBeforeAMoveUpMakeNoStall() {
        let workout = OpenWorkout(day: thursday, startedAt: 0, rungs: [rung("squat-5", .intermediate)])
        var plan = plan(at: workout.rungs)
        plan.move(to: rung("squat-5", .progression), advisedOn: thursday)
        let earlier = (20..<26).flatMap { day in (0..<2).map { _ in set("squat-5", 10, on: "2026-12-\(day)") } }
        let sets = [set("squat-5", 10), set("squat-5", 10)]
        #expect(WorkoutProgress(of: workout, plan: plan, sets: sets, earlier: earlier).items[0].advice == nil)
    }

    @Test func anExerciseIsNewForThreeWorkouts() {
        let sets = ["2026-12-21", "2026-12-24", "2026-12-28"].map { set("squat-1", 10, on: $0) }
        let verdicts = [2, 3].map { count in
            SetSuggestion(for: rung("squat-1"), on: thursday, sets: Array(sets.prefix(count))).isNewToPerson
        }
        #expect(verdicts == [true, false])
    }

    @Test func theFirstWorkoutSuggestsTheTarget() {
        let suggestion = SetSuggestion(for: rung("squat-5", .intermediate), on: thursday, sets: [])
        #expect(suggestion.lastTime.isEmpty)
        #expect(suggestion.amounts == [10])
    }

    @Test func laterWorkoutsSuggestTheWorkSetsOfTheLatestEarlierDay() {
        let sets = [
            set("squat-5", 4, on: "2026-12-20"),
            set("squat-5", 3, on: "2026-12-28", isWarmUp: true),
            set("squat-5", 8, on: "2026-12-28"),
            set("squat-5", 7, on: "2026-12-28"),
            set("squat-5", 9),
        ]
        #expect(SetSuggestion(for: rung("squat-5"), on: thursday, sets: sets).amounts == [8, 7])
    }

    @Test func anImportedSetOfAOneSidedExerciseIsSuggestedForBothSides() {
        let sets = [set("squat-10", 8, on: "2026-12-28"), set("squat-10", 6, on: "2026-12-28")]
        #expect(SetSuggestion(for: rung("squat-10"), on: thursday, sets: sets).amounts == [8, 8, 6, 6])
    }
}
