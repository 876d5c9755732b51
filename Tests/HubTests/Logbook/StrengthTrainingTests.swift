import Logbook
import Quantities
import Strength
import TestSupport
import Testing

@Suite struct StrengthTrainingTests {
    private let today = Day(number: 20_600)
    private let pushUp = Exercise(.pushUp, step: 5)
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
        LogSet(pushUp, SetEntry(amount: reps), timing: .now(time(hour: 18)))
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
        var queued = LogSet(pushUp, SetEntry(amount: 8), timing: .queued(time(hour: 18)))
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
        try strength.startWorkout(of: [.pushUp], now: time(hour: 18))
        try strength.routine.move(to: Rung(pushUp, .intermediate))
        #expect(try strength.openWorkout(now: time(hour: 19))?.rungs == [Rung(pushUp)])
    }

    @Test func aWorkoutKeepsItsDayPastMidnightAndLapsesAfterEightHours() throws {
        try strength.startWorkout(of: [.pushUp], now: time(hour: 23))
        #expect(try strength.openWorkout(now: time(hour: 30))?.day == today)
        #expect(try strength.openWorkout(now: time(hour: 31)) == nil)
    }

    @Test func aLateFinishEndsOnlyTheWorkoutThatItNames() throws {
        try strength.startWorkout(of: [.pushUp], now: time(hour: 8))
        try strength.startWorkout(of: [.squat], now: time(hour: 9))
        try strength.finishWorkout(startedAt: time(hour: 8).unixTime)
        #expect(try strength.standing(on: today).progress != nil)
        try strength.finishWorkout(startedAt: time(hour: 9).unixTime)
        #expect(try strength.standing(on: today).progress == nil)
    }

    @Test func theStandingCountsWorkSetsOnly() throws {
        try strength.routine.move(to: Rung(pushUp))
        try strength.startWorkout(of: [.pushUp], now: time(hour: 18))
        try strength.log(LogSet(pushUp, SetEntry(amount: 3, isWarmUp: true), timing: .now(time(hour: 18))))
        try strength.log(pushUps(12))
        #expect(try strength.standing(on: today).progress?.items.map(\.progress.setsDone) == [1])
    }

    @Test func aNewRoutineEndsTheWorkout() throws {
        try strength.startWorkout(of: [.pushUp], now: time(hour: 18))
        try strength.routine.start(StrengthSetup(routine: .on([.monday]), hasBar: true, ableSteps: [:]))
        #expect(try strength.openWorkout(now: time(hour: 18)) == nil)
    }
}
