import Quantities
import Strength
import Testing

@Suite struct OpenWorkoutTests: StrengthFixtures {
    @Test func aWorkoutLapsesAfterEightHours() {
        let workout = workout()
        #expect(workout.isOpen(at: 29_799))
        #expect(!workout.isOpen(at: 29_800))
    }

    @Test func progressOffersTheNextStepAndSaysThatItNeedsABar() {
        let rungs = [rung("leg-raise-5", .progression), rung("squat-1")]
        let workout = workout(rungs[0], rungs[1])
        let sets = [set("leg-raise-5", 20), set("leg-raise-5", 20)]
        let earlier = [set("leg-raise-5", 20, on: "2026-12-28"), set("leg-raise-5", 20, on: "2026-12-28")]
        let progress = WorkoutProgress(of: workout, plan: plan(at: rungs, hasBar: false), sets: sets, earlier: earlier)
        #expect(progress.items.map(\.advice?.rung) == [rung("leg-raise-6"), nil])
        #expect(progress.items[0].lacksBar)
    }

    @Test func movingUpEndsTheOfferAndLeavesTheWorkoutAsItWas() {
        let workout = workout(rung("squat-1"))
        let movedUp = plan(at: [rung("squat-1", .intermediate)])
        let progress = WorkoutProgress(of: workout, plan: movedUp, sets: [set("squat-1", 10)])
        #expect(progress.items[0].advice == nil)
        #expect(progress.items[0].progress.isComplete)
    }

    @Test func workoutsBeforeAMoveUpMakeNoStall() {
        let workout = workout(rung("squat-5", .intermediate))
        var plan = plan(at: workout.assignments.compactMap(\.rung))
        plan.move(to: rung("squat-5", .progression), advisedOn: thursday)
        let earlier = (20..<26).flatMap { day in (0..<2).map { _ in set("squat-5", 10, on: "2026-12-\(day)") } }
        let sets = [set("squat-5", 10), set("squat-5", 10)]
        #expect(WorkoutProgress(of: workout, plan: plan, sets: sets, earlier: earlier).items[0].advice == nil)
    }

    @Test func arrangingKeepsTheGoalsOfWhatStaysAndTakesThePlansForTheRest() {
        var workout = workout(rung("pull-up-5"), rung("squat-5"))
        let plan = plan(at: [rung("pull-up-5", .progression), rung("dip-6", .intermediate)])
        let placings: [OpenWorkout.Placing] = [
            .init(step("pull-up-3").exercise, isWarmUp: true),
            .init(step("pull-up-5").exercise, isPairedWithNext: true),
            .init(step("dip-6").exercise),
        ]
        workout.arrange(placings, plan: plan)
        #expect(workout.assignments.map(\.level) == [nil, .beginner, .intermediate])
        #expect(workout.assignments.map(\.isWarmUp) == [true, false, false])
        #expect(workout.assignments.map(\.isPairedWithNext) == [false, true, false])
    }

    @Test func noWarmUpLoadsTheNeck() {
        #expect(step("push-up-5").warmUpBelow == step("push-up-3"))
        #expect(step("squat-3").warmUpBelow == step("squat-2"))
        #expect(step("squat-2").warmUpBelow == nil)
    }

    private func briefing(on id: String, _ sets: [LoggedSet]) -> ExerciseBriefing {
        ExerciseBriefing(
            step(id).exercise, plan: .empty, on: thursday, summary: ExerciseSummary(sets), recentSets: sets)
    }

    @Test func anExerciseIsNewForThreeWorkouts() {
        let sets = ["2026-12-21", "2026-12-24", "2026-12-31"].map { set("squat-1", 10, on: $0) }
        #expect(briefing(on: "squat-1", sets).isNewToPerson)
        #expect(!briefing(on: "squat-1", [set("squat-1", 10, on: "2026-12-01")] + sets).isNewToPerson)
    }

    @Test func lastTimeIsTheWorkSetsOfTheLatestEarlierDay() {
        let sets = [
            set("squat-5", 4, on: "2026-12-20"),
            set("squat-5", 3, on: "2026-12-28", isWarmUp: true),
            set("squat-5", 8, on: "2026-12-28"),
            set("squat-5", 7, on: "2026-12-28"),
            set("squat-5", 3, on: "2026-12-29", isWarmUp: true),
            set("squat-5", 9),
        ]
        #expect(briefing(on: "squat-5", sets).lastSets.map(\.amount) == [8, 7])
    }

    @Test(arguments: [("2026-12-28", 30, true), ("2026-12-28", 29, false), ("2026-11-01", 30, false)])
    func aBriefingSaysWhetherThePresentRungWasMetLastTime(date: String, reps: Int, wasMet: Bool) {
        let briefing = ExerciseBriefing(
            step("squat-5").exercise,
            plan: plan(at: [rung("squat-5", .progression)]),
            on: thursday,
            summary: nil,
            recentSets: [set("squat-5", 30, on: date), set("squat-5", reps, on: date)]
        )
        #expect(briefing.levelMetLastTime == (wasMet ? .progression : nil))
    }
}
