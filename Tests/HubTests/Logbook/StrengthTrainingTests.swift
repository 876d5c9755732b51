import Logbook
import Quantities
import Strength
import TestSupport
import Testing

@Suite struct StrengthTrainingTests {
    private let today = Day(number: 20_600)
    private let pushUp = LadderStep(.pushUp, number: 5)
    private let home: Home
    private let strength: StrengthTraining

    init() throws {
        home = try Home()
        strength = try home.logbook().strength
    }

    /// After today's midnight.
    private func time(hour: Int) -> LocalTime {
        LocalTime(unixTime: today.number * 86_400 + hour * 3600, utcOffset: 0)
    }

    private func pushUps(_ reps: Int) -> LogSet {
        LogSet(pushUp.exercise, SetEntry(amount: reps), timing: .now(time(hour: 18)))
    }

    private func start(_ ladders: [Ladder], at time: LocalTime) throws {
        try strength.workout.start(.subjects(ladders.map(Routine.Subject.ladder)), now: time)
    }

    private func agenda(at time: LocalTime) throws -> StrengthAgenda? {
        try home.logbook().strength.workout.agenda(now: time)
    }

    // MARK: Logging

    @Test func aSetIsKeptWithItsDayAndTime() throws {
        let logged = try strength.log(pushUps(12))
        #expect(logged.reps == 12)
        #expect(logged.clock == 18 * 3600)
        #expect(try strength.dayLog(today).sets == [logged])
    }

    @Test func aSetThatIsSentAgainIsLoggedOnceAndStaysDeleted() throws {
        let command = pushUps(12)
        try strength.log(command)
        try strength.log(command)
        #expect(try strength.allSets().count == 1)

        try strength.setDeleted(true, command.id)
        try strength.log(command)
        #expect(try strength.allSets() == [])
    }

    @Test(arguments: [0, -1, 10_001])
    func oneRefusedSetTakesTheOthersWithIt(reps: Int) throws {
        #expect(refusal { try strength.log([pushUps(10), pushUps(reps)]) } == "A set has 1 to 10000 reps or seconds.")
        #expect(try strength.allSets() == [])
    }

    @Test func onlyAQueuedSetMayLieOnADayToCome() throws {
        var typed = pushUps(10)
        var queued = LogSet(pushUp.exercise, SetEntry(amount: 8), timing: .queued(time(hour: 18)))
        typed.day = today.advanced(by: 5)
        queued.day = today.advanced(by: 5)
        #expect(refusal { try strength.log(typed) } != nil)
        try strength.log(queued)
        #expect(try strength.allSets().map(\.reps) == [8])
    }

    // MARK: Editing

    @Test func anEditChangesAmountKindAndDay() throws {
        var expected = try strength.log(pushUps(12))
        expected.reps = 9
        expected.isWarmUp = true
        expected.day = today.advanced(by: -1)
        let entry = SetEntry(amount: 9, isWarmUp: true)
        #expect(try strength.edit(EditSet(expected.id, entry, newDay: expected.day, today: today)) == expected)
        #expect(try strength.allSets() == [expected])
    }

    @Test(arguments: [(0, -1), (9, 5)])
    func aRefusedEditChangesNothing(reps: Int, daysAhead: Int) throws {
        let logged = try strength.log(pushUps(12))
        let edit = EditSet(logged.id, SetEntry(amount: reps), newDay: today.advanced(by: daysAhead), today: today)
        #expect(refusal { try strength.edit(edit) } != nil)
        #expect(try strength.allSets() == [logged])
    }

    @Test func someoneElseCanNeitherEditNorDeleteASet() throws {
        let logged = try strength.log(pushUps(12))
        let other = try home.logbook("Anna").strength
        let edit = EditSet(logged.id, SetEntry(amount: 1), newDay: nil, today: today)
        #expect(throws: NotFound.set) { try other.edit(edit) }
        try other.setDeleted(true, logged.id)
        #expect(try strength.allSets() == [logged])
    }

    // MARK: The workout under way

    @Test func aWorkoutKeepsItsRungsWhenThePersonMovesUp() throws {
        try strength.routine.move(to: Rung(pushUp))
        try start([.pushUp], at: time(hour: 18))
        try strength.routine.move(to: Rung(pushUp, .intermediate))
        #expect(try strength.workout.underWay(now: time(hour: 19))?.assignments.map(\.rung) == [Rung(pushUp)])
    }

    @Test func aWorkoutKeepsItsDayPastMidnightAndLapsesAfterEightHours() throws {
        try start([.pushUp], at: time(hour: 23))
        #expect(try strength.workout.underWay(now: time(hour: 30))?.day == today)
        #expect(try strength.workout.underWay(now: time(hour: 31)) == nil)
    }

    @Test func pastMidnightTheListStaysWithTheOpenWorkoutsDay() throws {
        try strength.routine.move(to: Rung(pushUp))
        try start([.pushUp], at: time(hour: 18))
        try strength.log(pushUps(12))
        #expect(try agenda(at: time(hour: 25))?.items.map(\.setsDone) == [1])
    }

    private func startRotation() throws {
        let routines = ["a", "b"].map { name in
            Routine(id: RoutineID(rawValue: name), weekdays: Weekday.allCases, slots: [.init(.exercise("push-up-5"))])
        }
        try strength.routine.start(StrengthPlan(routines: routines, hasBar: true))
        try strength.workout.start(.today, now: time(hour: 18))
    }

    private func routineOfTomorrow() throws -> RoutineID? {
        try agenda(at: time(hour: 42))?.routine?.id
    }

    @Test func aRoutineHasHadItsTurnOnlyWhileItsDayHasASet() throws {
        try startRotation()
        #expect(try routineOfTomorrow() == "a")
        let set = try strength.log(pushUps(12))
        #expect(try routineOfTomorrow() == "b")
        try strength.setDeleted(true, set.id)
        #expect(try routineOfTomorrow() == "a")
        try strength.setDeleted(false, set.id)
        #expect(try routineOfTomorrow() == "b")
    }

    @Test func aRoutineThatIsOnlyLookedAtAfterAnotherKeepsItsTurn() throws {
        try startRotation()
        try strength.log(pushUps(12))
        try strength.workout.finish(startedAt: time(hour: 18).unixTime)
        try strength.workout.start(.routine("b"), now: time(hour: 19))
        try strength.workout.finish(startedAt: time(hour: 19).unixTime)
        #expect(try routineOfTomorrow() == "b")
    }

    @Test func aTapOnAnExerciseOfTheOpenWorkoutAddsNothingToIt() throws {
        try startRotation()
        try start([.squat], at: time(hour: 18))
        try strength.workout.start(.todayAt("squat-1"), now: time(hour: 18))
        #expect(try strength.workout.underWay(now: time(hour: 18))?.routines == [])
    }

    @Test func aWorkoutFromAPhoneLeavesTheOneThatIsOpenHereAlone() throws {
        try startRotation()
        let yesterday = time(hour: -6)
        let assignments = [Assignment(Rung(pushUp))]
        try strength.workout.takeIn(
            OpenWorkout(day: yesterday.day, startedAt: yesterday.unixTime, assignments: assignments, routines: ["b"]))
        try strength.log(LogSet(pushUp.exercise, SetEntry(amount: 5), timing: .queued(yesterday)))
        try strength.workout.finish(startedAt: yesterday.unixTime)

        #expect(try strength.workout.underWay(now: time(hour: 19))?.routines == ["a"])
        #expect(try home.logbook().strength.routine.plan?.routines.map(\.lastDone) == [nil, yesterday.day])
    }

    @Test func aSecondWorkoutAfterMovingUpKeepsTheDaysTick() throws {
        try strength.routine.move(to: Rung(pushUp))
        try start([.pushUp], at: time(hour: 17))
        try strength.log(pushUps(5))
        try strength.routine.move(to: Rung(pushUp, .intermediate), advisedOn: today)
        try strength.workout.finish(startedAt: time(hour: 17).unixTime)
        try start([.pushUp], at: time(hour: 19))
        #expect(try agenda(at: time(hour: 19))?.items.map(\.outcome) == [.met])
    }

    @Test func theJournalKnowsADayByItsRoutineAfterThatIsDeleted() throws {
        let id = try strength.routine.addRoutine(named: "Push day", on: [], copying: nil)
        try strength.routine.add(.known("push-up-5"), to: id)
        try strength.workout.start(.routine(id), now: time(hour: 18))
        try strength.log(pushUps(12))
        try strength.routine.deleteRoutine(id)
        #expect(try strength.journal.overview(searching: "push day", page: 1).routineNames == [today: "Push day"])
    }

    @Test func aLateFinishEndsOnlyTheWorkoutThatItNames() throws {
        try start([.pushUp], at: time(hour: 8))
        try start([.squat], at: time(hour: 9))
        try strength.workout.finish(startedAt: time(hour: 8).unixTime)
        #expect(try strength.workout.underWay(now: time(hour: 9)) != nil)
        try strength.workout.finish(startedAt: time(hour: 9).unixTime)
        #expect(try strength.workout.underWay(now: time(hour: 9)) == nil)
    }

    @Test func theStandingCountsWorkSetsOnly() throws {
        try strength.routine.move(to: Rung(pushUp))
        try start([.pushUp], at: time(hour: 18))
        try strength.log(LogSet(pushUp.exercise, SetEntry(amount: 3, isWarmUp: true), timing: .now(time(hour: 18))))
        try strength.log(pushUps(12))
        let standing = try strength.workout.standing(on: today, startedAt: time(hour: 18).unixTime)
        #expect(standing.progress?.items.map(\.progress.setsDone) == [1])
    }

    @Test func anotherLadderJoinsAWorkoutThatHasBegunAndReplacesOneThatHasNot() throws {
        func ladders() throws -> [Ladder]? {
            try strength.workout.underWay(now: time(hour: 18))?.assignments.compactMap(\.rung?.step.ladder)
        }
        try strength.routine.move(to: Rung(pushUp))
        try start([.bridge], at: time(hour: 18))
        try start([.pushUp, .legRaise], at: time(hour: 18))
        #expect(try ladders() == [.pushUp, .legRaise])

        try strength.log(pushUps(12))
        try start([.squat, .pushUp], at: time(hour: 18))
        #expect(try ladders() == [.pushUp, .legRaise, .squat])
    }

    @Test(arguments: [true, false])
    func undoingOrCorrectingASetTakesBackTheMoveUpThatItEarned(isUndone: Bool) throws {
        try strength.routine.move(to: Rung(pushUp))
        let spare = try strength.log(pushUps(2))
        let earning = try strength.log(pushUps(5))
        try strength.routine.move(to: Rung(pushUp, .intermediate), advisedOn: today)
        try strength.setDeleted(true, spare.id)
        #expect(try home.logbook().strength.routine.plan?.rung(.pushUp) == Rung(pushUp, .intermediate))

        if isUndone {
            try strength.setDeleted(true, earning.id)
        } else {
            _ = try strength.edit(EditSet(earning.id, SetEntry(amount: 4), newDay: nil, today: today))
        }
        #expect(try home.logbook().strength.routine.plan?.rung(.pushUp) == Rung(pushUp))
    }

    @Test func aSetThatBeatsEveryEarlierDaysIsARecord() throws {
        var earlier = pushUps(12)
        earlier.day = today.advanced(by: -3)
        try strength.log(earlier)
        try strength.routine.move(to: Rung(pushUp))
        try start([.pushUp], at: time(hour: 18))
        let verdicts = try [12, 13].map { reps in
            try strength.log(pushUps(reps))
            return try agenda(at: time(hour: 18))?.newRecords.isEmpty == false
        }
        #expect(verdicts == [false, true])
    }

    // MARK: Other apps' logs

    private func importStrong(_ rows: String...) throws {
        let lines = rows.map { "2026-02-20 18:00:00,Pull,20m,\($0),0,0" }
        let text = (["Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds"] + lines)
        try home.logbook().importFiles(named: [("strong.csv", Array(text.joined(separator: "\n").utf8))])
    }

    @Test func aSetThatWasCorrectedInTheOtherAppIsCorrectedAndNotDoubled() throws {
        try importStrong("Dip,1,0,8", "Dip,2,0,60")
        try importStrong("Dip,1,0,8", "Dip,2,0,6", "Dip,3,0,5")
        #expect(try strength.allSets().map(\.reps) == [8, 6, 5])

        try importStrong("Dip,1,0,8", "Dip,2,0,6", "Dip,3,0,5")
        try importStrong("Dip,1,0,8", "Dip,2,0,60")
        #expect(try strength.allSets().map(\.reps) == [8, 6, 5])
    }

    @Test func aCorrectionReachesTheSetInItsPlaceAmongEqualOnes() throws {
        try importStrong("Bench,1,60,10", "Bench,2,70,10", "Bench,3,80,9")
        try importStrong("Bench,1,60,8", "Bench,2,70,10", "Bench,3,80,9")
        #expect(try strength.allSets().map(\.reps) == [8, 10, 9])

        for _ in 0..<2 {
            try importStrong("Bench,1,60,9", "Bench,2,70,10", "Bench,3,80,7", "Bench,4,90,10")
            #expect(try strength.allSets().map(\.reps) == [9, 10, 7, 10])
            #expect(try strength.allSets().map(\.details.weight) == [60, 70, 80, 90])
        }
    }

    @Test func aCorrectionBringsItsWeightAlong() throws {
        try importStrong("Bench,1,60,10", "Bench,2,700,1")
        try importStrong("Bench,1,60,10", "Bench,2,70,10")
        #expect(try strength.allSets().map(\.reps) == [10, 10])
        #expect(try strength.allSets().map(\.details.weight) == [60, 70])
    }

    @Test func aSetThatWasPutBeforeOthersOfTheSameRepsIsAddedOnce() throws {
        try importStrong("Bench,1,60,10", "Bench,2,70,10")
        for _ in 0..<2 {
            try importStrong("Bench,1,50,10", "Bench,2,60,10", "Bench,3,70,10")
        }
        try importStrong("Bench,1,40,10", "Bench,2,50,10", "Bench,3,60,10", "Bench,4,70,10")
        #expect(try strength.allSets().map(\.details.weight) == [60, 70, 50, 40])
    }

    @Test func anEditMadeHereOutlastsANewerExport() throws {
        try importStrong("Dip,1,0,8")
        let set = try #require(try strength.allSets().first)
        _ = try strength.edit(EditSet(set.id, SetEntry(amount: 9), newDay: nil, today: today))
        try importStrong("Dip,1,0,8", "Dip,2,0,6")
        #expect(try strength.allSets().map(\.reps) == [9, 6])
    }
}
