import Quantities
import Strength
import Testing

@Suite struct StrengthAgendaTests: StrengthFixtures {
    private func agenda(
        _ plan: StrengthPlan,
        open: OpenWorkout? = nil,
        today: String = "2026-12-31",
        sets: [LoggedSet] = []
    ) -> StrengthAgenda {
        StrengthAgenda(plan: plan, openWorkout: open, today: day(today)) { day in
            sets.filter { $0.day == day }
        }
    }

    @Test func aRestDayNamesTheNextTrainingDay() {
        let agenda = agenda(plan([.monday: [.squat], .wednesday: [.bridge]]))
        #expect(agenda.items.isEmpty)
        #expect(agenda.nextTrainingDay?.weekday == .monday)
        #expect(agenda.nextTrainingDay?.ladders == [.squat])
    }

    @Test func anEmptyWeekHasNoNextTrainingDay() {
        #expect(agenda(plan()).nextTrainingDay == nil)
    }

    @Test func openWorkComesFirstThenPlannedThenUnplanned() {
        let open = OpenWorkout(day: thursday, startedAt: 0, rungs: [rung("bridge-1")])
        let sets = [set("push-up-5", 5), set("pull-up-1", 5, isWarmUp: true)]
        let agenda = agenda(plan([.thursday: [.squat, .bridge]]), open: open, sets: sets)
        #expect(agenda.items.map(\.rung.step.id) == ["bridge-1", "squat-1", "push-up-5"])
        #expect(agenda.items.map(\.isComplete) == [false, false, true])
        #expect(agenda.hasOpenWorkout)
        #expect(agenda.isWorkLeft)
    }

    @Test func workInTheOpenWorkoutIsNotLeftOver() {
        let open = OpenWorkout(day: thursday, startedAt: 0, rungs: [rung("squat-1")])
        #expect(!agenda(plan([.thursday: [.squat]]), open: open).isWorkLeft)
    }

    @Test func movingUpLeavesTodaysWorkComplete() {
        var plan = plan([.thursday: [.squat]])
        plan.move(to: rung("squat-1", .intermediate), advisedOn: thursday)
        #expect(!agenda(plan, sets: [set("squat-1", 10)]).isWorkLeft)
    }

    @Test func pastMidnightTheListStaysWithTheOpenWorkoutsDay() {
        let plan = plan([.thursday: [.squat, .pushUp], .friday: [.bridge]])
        let open = OpenWorkout(day: thursday, startedAt: 0, rungs: [rung("squat-1")])
        let agenda = agenda(plan, open: open, today: "2027-01-01", sets: [set("squat-1", 10)])
        #expect(agenda.ladders == [.squat, .pushUp])
        #expect(agenda.items.map(\.setsDone) == [1, 0])
    }
}
