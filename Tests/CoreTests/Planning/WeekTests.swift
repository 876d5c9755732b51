import Planning
import Quantities
import Testing

@Suite struct WeekTests {
    /// Newest first. Days -1 and 6 are Sundays.
    private let sessions = [
        Diary.ride(day: 21, stress: 1),
        Diary.ride(day: 7, origin: .simulated, stress: 2),
        Diary.ride(day: 6, stress: 4),
        Diary.ride(day: 3, origin: .replay, stress: 8),
        Diary.ride(day: 0, stress: 16),
        Diary.ride(day: -1, stress: 32),
    ]

    @Test func aWeekTotalsItsOwnRealSessions() {
        let week = Week(from: Diary.day(0), sessions: sessions)
        #expect(week.sessions == 2)
        #expect(week.seconds == 7200)
        #expect(week.load == 20)
    }

    @Test(
        arguments: [
            (.monday, [0, 7, 14, 21], [20, 0, 0, 1]),
            (.sunday, [-1, 6, 13, 20], [48, 4, 0, 1]),
        ] as [(Weekday, [Int], [Double])]
    )
    func aPeriodHasEveryWeekThatItTouches(first: Weekday, starts: [Int], loads: [Double]) {
        let weeks = Week.all(of: sessions, in: Diary.day(2)...Diary.day(21), beginningOn: first)
        #expect(weeks.map(\.start) == starts.map(Diary.day))
        #expect(weeks.map(\.load) == loads)
    }

    @Test func sessionsAfterThePeriodAreLeftOutOfItsLastWeek() {
        let weeks = Week.all(of: sessions, in: Diary.day(0)...Diary.day(5), beginningOn: .monday)
        #expect(weeks.map(\.load) == [16])
    }

    @Test func theHistoryListsEverySessionButNoEmptyWeek() {
        let weeks = HistoryWeek.all(of: sessions, beginningOn: .monday)
        let listedLoads: [[Double]] = weeks.map { $0.sessions.map(\.load) }
        #expect(weeks.map(\.totals.start) == [21, 7, 0, -7].map(Diary.day))
        #expect(listedLoads == [[1], [2], [4, 8, 16], [32]])
        #expect(weeks.map(\.totals.load) == [1, 0, 20, 32])
    }

    @Test func theHistorysWeeksBeginOnThePersonsDay() {
        let weeks = HistoryWeek.all(of: sessions, beginningOn: .sunday)
        #expect(weeks.map(\.totals.start) == [20, 6, -1].map(Diary.day))
    }
}
