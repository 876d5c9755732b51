import Quantities
import Strength
import Testing
import TextFormats

@Suite struct LoggedSetTests: StrengthFixtures {
    @Test func aHoldIsEnteredInSeconds() {
        let hold = set("handstand-push-up-1", 45)
        #expect(hold.seconds == 45)
        #expect(hold.reps == nil)
        #expect(LoggedSet.amountLimits(isTimed: hold.isTimed) == 1...86_400)
    }

    @Test func anyOtherSetIsEnteredInReps() {
        let squats = set("squat-5", 12)
        #expect(squats.reps == 12)
        #expect(squats.seconds == nil)
        #expect(LoggedSet.amountLimits(isTimed: squats.isTimed) == 1...10_000)
    }

    @Test func onlyAOneSidedExerciseKeepsASide() {
        #expect(set("squat-7", 5, side: .left).side == .left)
        #expect(set("squat-5", 5, side: .left).side == nil)
    }

    @Test(
        arguments: [
            (-1, true, nil),
            (0, false, 0),
            (86_399, false, 86_399),
            (86_400, false, nil),
            (86_400, true, 86_400),
            (172_800, true, nil),
        ] as [(Int, Bool, Int?)]
    )
    func onlyATimeOfItsOwnDayGivesASetAClock(sinceMidnight: Int, mayRunPastMidnight: Bool, clock: Int?) {
        let midnightInHelsinki = 86_400 - 7200
        var set = set("squat-5", 5, on: "1970-01-02")
        let time = LocalTime(unixTime: midnightInHelsinki + sinceMidnight, utcOffset: 7200)
        set.stamp(with: time, mayRunPastMidnight: mayRunPastMidnight)
        #expect(set.clock == clock)
        #expect(set.utcOffset == (clock == nil ? nil : 7200))
    }

    @Test func aHoldMayBeTypedInMinutesAndSeconds() throws {
        #expect(try TypedNumber.amount(isTimed: true).readWhole("1:05") == 65)
        #expect(throws: Problem.self) { try TypedNumber.amount(isTimed: false).readWhole("1:05") }
    }
}
