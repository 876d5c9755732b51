import Quantities
import Strength
import Testing

@Suite struct StrengthAgendaTests: StrengthFixtures {
    private func agenda(
        _ plan: StrengthPlan,
        open: OpenWorkout? = nil,
        asked: [Rung] = [],
        sets: [LoggedSet] = []
    ) -> StrengthAgenda {
        let soFar = StrengthAgenda.DaySoFar(sets: sets, assignments: asked.map(Assignment.init))
        return StrengthAgenda(plan: plan, library: ExerciseLibrary(), openWorkout: open, day: thursday, soFar: soFar)
    }

    private func ids(_ agenda: StrengthAgenda) -> [ExerciseID] {
        agenda.items.map(\.assignment.exercise.id)
    }

    @Test func aRestDayNamesTheNextTrainingDay() {
        let agenda = agenda(plan([.monday: [.squat], .wednesday: [.bridge]]))
        #expect(agenda.items.isEmpty)
        #expect(agenda.nextTrainingDay?.weekday == .monday)
        #expect(agenda.nextTrainingDay?.routine.ladders == [.squat])
    }

    @Test func anEmptyWeekHasNoNextTrainingDay() {
        #expect(agenda(plan()).nextTrainingDay == nil)
    }

    @Test func openWorkComesFirstThenPlannedThenUnplanned() {
        let sets = [set("push-up-5", 5), set("pull-up-1", 5, isWarmUp: true)]
        let agenda = agenda(plan([.thursday: [.squat, .bridge]]), open: workout(rung("bridge-1")), sets: sets)
        #expect(ids(agenda) == ["bridge-1", "squat-1", "push-up-5"])
        #expect(agenda.items.map(\.isComplete) == [false, false, true])
        #expect(agenda.hasOpenWorkout)
        #expect(agenda.isWorkLeft)
    }

    @Test func workInTheOpenWorkoutIsNotLeftOver() {
        #expect(!agenda(plan([.thursday: [.squat]]), open: workout(rung("squat-1"))).isWorkLeft)
    }

    @Test(arguments: ["push-up-4", "push-up-6"])
    func aDayKeepsTheGoalThatItWasWorkedForWhereverThePersonMoves(step: String) {
        let plan = plan([.thursday: [.pushUp]], at: [rung(step)])
        let sets = [set("push-up-5", 19), set("push-up-5", 18)]
        let agenda = agenda(plan, asked: [rung("push-up-5", .progression)], sets: sets)
        #expect(agenda.items.map(Catalogue.english.text) == ["3 short"])
    }

    @Test func anExerciseThatWasSwappedOutIsNotLeftToDo() {
        var plan = plan([.thursday: [.squat]])
        plan.noteDone(plan.routines.map(\.id), on: thursday)
        #expect(ids(agenda(plan, asked: [rung("hinge-1")], sets: [set("hinge-1", 10)])) == ["hinge-1"])
    }

    @Test func anOwnExerciseThatNothingAskedForIsNotJudged() {
        var curls = LoggedSet(id: "a", day: thursday, exercise: Exercise(ownName: "Curl"))
        curls.reps = 3
        let agenda = agenda(plan(), sets: [curls])
        #expect(agenda.items.isEmpty)
        #expect(agenda.extras.map(\.sets) == [[curls]])
    }
}
