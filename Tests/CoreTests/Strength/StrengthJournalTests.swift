import Quantities
import Strength
import Testing

@Suite struct StrengthJournalTests: StrengthFixtures {
    @Test(arguments: [
        ("2027-01-10", Weekday.monday, 3),
        ("2027-01-11", Weekday.monday, 0),
        ("2027-01-11", Weekday.sunday, 3),
    ])
    func aStreakRunsAcrossNewYearByTheChosenWeek(today: String, weekStart: Weekday, current: Int) {
        let dates = ["2026-12-20", "2026-12-27", "2027-01-02", "2027-01-03"]
        let streaks = Streaks(trainingDays: dates.map(day), today: day(today), weekStart: weekStart)
        #expect(streaks.current == current)
        #expect(streaks.longest == 3)
    }

    @Test func aWeekMayBeginInTheYearBefore() {
        #expect(day("2027-01-03").startOfWeek(beginningOn: .monday) == day("2026-12-28"))
    }
}

@Suite struct StrengthSessionTests: StrengthFixtures {
    /// On the second day of Unix time, which begins at 86,400.
    private func sets(at clocks: [Int?], utcOffset: Int? = nil, details: LoggedSet.Details = .init()) -> [LoggedSet] {
        clocks.map { clock in
            var set = set("squat-5", 5, on: "1970-01-02")
            set.clock = clock
            set.utcOffset = utcOffset
            set.details = details
            return set
        }
    }

    private func session(_ sets: [LoggedSet]) throws -> StrengthSession {
        try #require(StrengthSession.grouping(sets).first)
    }

    @Test func ourSetsOfOneDayAreOneSession() {
        #expect(StrengthSession.grouping(sets(at: [100, 50_000, nil])).count == 1)
    }

    @Test func anotherAppsSetsAreGroupedByTheirStart() {
        var details = LoggedSet.Details()
        details.workout = "Legs"
        let sessions = StrengthSession.grouping(sets(at: [50_000, 100, 100], details: details))
        #expect(sessions.map(\.sets.count) == [2, 1])
    }

    @Test func aLongBreakCountsForFiveMinutesAndAnUntimedSetForTwo() throws {
        // The first set and the last have no break before them: 120 + 100 + 300 + 120.
        #expect(try session(sets(at: [1000, 1100, 5000, nil])).seconds == 640)
    }

    @Test func aSpanRunsFromAMinuteBeforeTheFirstSetToTheLast() throws {
        let session = try session(sets(at: [4000, 4500], utcOffset: 3600))
        #expect(session.timeSpan(fallbackUTCOffset: { _ in 0 }) == 86_740...87_300)
    }

    @Test func anImportedSpanTakesItsWrittenLengthAndTheFallbackOffset() throws {
        var details = LoggedSet.Details()
        details.workoutSeconds = 1800
        let session = try session(sets(at: [4000], details: details))
        let span = session.timeSpan { localTime in localTime == 90_400 ? 400 : 0 }
        #expect(span == 90_000...91_800)
    }

    @Test func setsWithNoTimeHaveNoSpan() throws {
        #expect(try session(sets(at: [nil])).timeSpan(fallbackUTCOffset: { _ in 0 }) == nil)
    }
}
