import People
import Quantities
import Testing

@Suite struct BackupRotationTests {
    /// A Monday.
    private let first = Day(number: 20_605)

    /// The ages of what is left after a copy on each of so many days.
    private func ages(afterDays count: Int, megabytes: Int) -> [Int] {
        var days: Set<Day> = []
        let last = first.advanced(by: count - 1)
        for today in first...last {
            let copies = days.union([today]).map { BackupRotation.Copy(day: $0, bytes: megabytes * 1_000_000) }
            days = BackupRotation.daysToKeep(of: copies, today: today)
        }
        return days.map { $0.distance(to: last) }.sorted()
    }

    @Test func aSmallHistoryHasSevenDaysAndFiveWeeks() {
        #expect(ages(afterDays: 73, megabytes: 5) == [0, 1, 2, 3, 4, 5, 6, 9, 16, 23, 30])
    }

    @Test func aLargeHistoryStillHasTodayAndOneOverAWeekOld() {
        #expect(ages(afterDays: 73, megabytes: 200) == [0, 2, 9])
    }

    @Test func aClockThatIsBehindRemovesNothingNewer() {
        let copies = (0..<40).map { BackupRotation.Copy(day: first.advanced(by: $0), bytes: 1) }
        #expect(BackupRotation.daysToKeep(of: copies, today: first).count == 40)
    }
}
