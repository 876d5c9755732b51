import Quantities
import Strength
import Testing

@Suite struct RoutineTests: StrengthFixtures {
    /// Push-up is paired with squat.
    private let routine = Routine(
        id: "a",
        weekdays: [],
        slots: [.init(.ladder(.pushUp), isPairedWithNext: true), .init(.ladder(.squat)), .init(.ladder(.bridge))]
    )

    private func inRotation(_ names: String...) -> StrengthPlan {
        let routines = names.map { name in
            Routine(id: RoutineID(rawValue: name), weekdays: [.monday, .thursday], slots: routine.slots)
        }
        return StrengthPlan(routines: routines, hasBar: true)
    }

    @Test func routinesThatShareTheirDaysTakeTurns() {
        let plan = inRotation("a", "b", "c")
        let coming = (0..<15).compactMap { plan.routine(expectedOn: thursday.advanced(by: $0), today: thursday)?.id }
        #expect(coming == ["a", "b", "c", "a", "b"])
    }

    @Test func aMissedDayTakesNoTurnAndTodaysStaysOnceBegun() {
        var plan = inRotation("a", "b")
        #expect(plan.routine(dueOn: thursday.advanced(by: 4))?.id == "a")
        plan.noteDone(["a"], on: thursday)
        #expect(plan.routine(dueOn: thursday)?.id == "a")
        #expect(plan.routine(dueOn: thursday.advanced(by: 14))?.id == "b")
    }

    @Test(
        arguments: [
            ([.bridge, .pushUp, .squat], [false, true, false]),
            ([.squat, .pushUp, .bridge], [true, false, false]),
            ([.pushUp, .bridge, .squat], [false, false, false]),
            ([.bridge], [false, true, false]),
        ] as [([Ladder], [Bool])]
    )
    func aPairLastsWhileTheTwoStandSideBySide(order: [Ladder], pairings: [Bool]) {
        var routine = routine
        routine.reorder(as: order.map(Routine.Subject.ladder))
        #expect(routine.slots.map(\.isPairedWithNext) == pairings)
    }

    @Test func removingHalfOfAPairPairsNothingElse() {
        var routine = routine
        routine.remove(.ladder(.squat))
        #expect(routine.slots.map(\.isPairedWithNext) == [false, false])
    }

    @Test func aRoutineMayHoldTwoStepsOfOneLadderButNoExerciseTwice() throws {
        var routine = routine
        try routine.add(.exercise("push-up-3"))
        func ids(at step: String) -> [ExerciseID] {
            plan(at: [rung(step)]).assignments(of: routine, library: ExerciseLibrary()).map(\.exercise.id)
        }
        #expect(ids(at: "push-up-5") == ["push-up-5", "squat-1", "bridge-1", "push-up-3"])
        #expect(ids(at: "push-up-3") == ["push-up-3", "squat-1", "bridge-1"])
        #expect(throws: Problem("That exercise is in this routine already.")) { try routine.add(.ladder(.squat)) }
    }

    @Test func aLadderWithOwnFiguresStaysOnItsStep() {
        let present = Assignment(rung("pull-up-5", .intermediate))
        var draft = SlotDraft()
        draft.restSeconds = 120
        #expect(draft.slot(for: .ladder(.pullUp), thatAsks: present).subject == .ladder(.pullUp))

        draft.leastAmount = 8
        draft.mostAmount = 5
        draft.weight = AddedWeight(10, in: .metric)
        let slot = draft.slot(for: .ladder(.pullUp), thatAsks: present)
        #expect(slot.subject == .exercise("pull-up-5"))
        #expect(slot.goal == Goal(sets: 2, amounts: 5...8, kilograms: 10))
    }

    @Test func aGoalWithWeightIsNotMetWithLess() {
        let assignment = Assignment(step("pull-up-5").exercise, goal: Goal(sets: 2, amounts: 5...8, kilograms: 10))
        func text(_ efforts: (Int, Double)...) -> String {
            Catalogue.english.text(of: assignment.progress(in: efforts.map { set("pull-up-5", $0, kilograms: $1) }))
        }
        #expect(text((5, 10), (8, 12.5)) == "✓ 2 of 2")
        #expect(text((5, 10), (3, 10)) == "2 short")
        #expect(text((5, 10), (12, 0)) == "Lighter")
    }
}

@Suite struct StrengthSetupTests: StrengthFixtures {
    private func setUp(_ able: [Ladder: Int], hasBar: Bool = true, known: [Ladder: Rung] = [:]) throws -> StrengthSetup
    {
        try StrengthSetup(preset: .on([.monday]), hasBar: hasBar, ableSteps: able, known: known)
    }

    @Test func chosenDaysShareTheLaddersOut() {
        #expect(RoutinePreset.on([.sunday]).routines.map(\.ladders) == [[.pushUp, .legRaise, .pullUp, .squat]])
        let two = RoutinePreset.on([.sunday, .tuesday]).routines
        #expect(two.map(\.weekdays) == [[.tuesday], [.sunday]])
        #expect(two.map(\.ladders) == [[.pushUp, .legRaise], [.pullUp, .squat]])
    }

    @Test(arguments: RoutinePreset.ready + [.on(Weekday.allCases)])
    func noNoviceStandsOnTheHeadOrTheShouldersInTheFirstWeek(preset: RoutinePreset) throws {
        let plan = try StrengthSetup(preset: preset, hasBar: true, ableSteps: [:]).plan
        let steps = plan.routines.flatMap(\.ladders).map { plan.rung($0).step }
        #expect(!steps.isEmpty)
        #expect(steps.filter { $0.risks.contains(.neck) } == [])
    }

    @Test func whoeverCanDoAHandstandKeepsIt() throws {
        let plan = try StrengthSetup(preset: .on(Weekday.allCases), hasBar: true, ableSteps: [.handstand: 3]).plan
        #expect(plan.routines.flatMap(\.ladders).contains(.handstand))
    }

    @Test func aNewWeekKeepsTheLevelOfEachStepThatStaysAndTheLaddersThatItDoesNotAskAbout() throws {
        let known: [Ladder: Rung] = [
            .pushUp: rung("push-up-5", .progression), .squat: rung("squat-3"), .dip: rung("dip-4"),
        ]
        let plan = try setUp([.pushUp: 5, .squat: 4], known: known).plan
        #expect(plan.rung(.pushUp) == rung("push-up-5", .progression))
        #expect(plan.rung(.squat) == rung("squat-4", .intermediate))
        #expect(plan.rung(.dip) == rung("dip-4"))
    }

    @Test func aNewWeekKeepsNamedRoutinesOffItsDays() throws {
        let own = Routine(id: "a", name: "Park", weekdays: [.monday], slots: [.init(.ladder(.dip))])
        let earlier = StrengthPlan(routines: [own, Routine(on: .friday, ladders: [.squat])], hasBar: true)
        let plan = try StrengthSetup(preset: .on([.monday]), hasBar: true, ableSteps: [:], after: earlier).plan
        #expect(plan.routines.map(\.title) == ["Monday", "Park"])
        #expect(plan.routines.last?.weekdays == [])
    }

    @Test func withNoBarASetupStartsBelowTheStepsThatNeedOne() throws {
        let setup = try setUp([.pullUp: 5, .legRaise: 9, .squat: 8], hasBar: false)
        #expect(setup.lowered.map(\.id) == ["pull-up-2", "leg-raise-5"])
        #expect(setup.plan.rung(.pullUp) == rung("pull-up-2", .intermediate))
        #expect(setup.plan.rung(.squat) == rung("squat-8", .intermediate))
    }

    @Test func aSetupNeedsADay() {
        #expect(throws: Problem("Pick at least one day, or a ready routine.")) {
            try StrengthSetup(preset: .on([]), hasBar: true, ableSteps: [:])
        }
    }

    @Test func aLogGivesTheStepsAndRoutinesToStartFrom() throws {
        let log = """
            Date,Workout Name,Exercise Name,Set Order,Weight (kg),Reps
            2025-01-06 18:00:00,Old,Pistol Squat,1,0,5
            2026-12-21 18:00:00,Pull,Curl,1,10,12
            2026-12-24 18:00:00,Pull,Pull Up (Weighted),1,22.5,8
            2026-12-24 18:00:00,Pull,Pull Up (Weighted),2,22.5,6
            """
        let sets = try StrengthLog(text: log).sets
        let summaries = Dictionary(grouping: sets, by: \.exercise.id).compactMapValues(ExerciseSummary.init)
        let habits = LoggedHabits(summaries: summaries, recentSets: Array(sets.dropFirst()))
        #expect(habits.rungs == [.pullUp: rung("pull-up-5")])

        let routine = try #require(habits.preset?.routines.first)
        #expect(routine.name == "Pull")
        #expect(routine.weekdays == [.monday, .thursday])
        #expect(routine.slots == [.init(.exercise("pull-up-5"), goal: Goal(sets: 2, amounts: 6...8, kilograms: 22.5))])
    }

    @Test func routinesFromALogKeepTheirWeightsAndWhoseTurnItIs() throws {
        var sets = [set("dip-6", 8, on: "2026-12-17", kilograms: 25), set("squat-5", 9, on: "2026-12-24")]
        sets[0].details.workout = "B"
        sets[1].details.workout = "A"
        let preset = try #require(LoggedHabits(summaries: [:], recentSets: sets).preset)
        let due = try StrengthSetup(preset: preset, hasBar: true, ableSteps: [:]).plan.routine(dueOn: thursday)
        #expect(due?.name == "B")
        #expect(due?.slots.first?.goal?.kilograms == 25)
    }
}
