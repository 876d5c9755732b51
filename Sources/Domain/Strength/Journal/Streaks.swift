import Quantities

/// Weeks in a row with a workout. The present week breaks no streak until it is over.
public struct Streaks: Equatable, Sendable {
    public let current: Int
    public let longest: Int

    public init(trainingDays: some Sequence<Day>, today: Day, weekStart: Weekday) {
        let thisWeek = today.startOfWeek(beginningOn: weekStart)
        let lastWeek = thisWeek.advanced(by: -daysPerWeek)
        let trainedWeeks = Set(trainingDays.map { $0.startOfWeek(beginningOn: weekStart) })

        var run = 0
        var longest = 0
        for week in trainedWeeks.sorted() where week <= thisWeek {
            let continuesRun = trainedWeeks.contains(week.advanced(by: -daysPerWeek))
            run = continuesRun ? run + 1 : 1
            longest = max(longest, run)
        }
        let isUnbroken = trainedWeeks.contains(thisWeek) || trainedWeeks.contains(lastWeek)
        current = isUnbroken ? run : 0
        self.longest = longest
    }
}
