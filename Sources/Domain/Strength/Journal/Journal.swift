import Quantities

/// What can be read from all of a person's sets.
public struct Journal: Sendable {
    /// The work sets of one exercise in one workout.
    public struct Entry: Sendable {
        public let day: Day
        public let sets: [LoggedSet]
    }

    /// How high on a ladder one day's work stood.
    public struct ClimbPoint: Sendable {
        public let day: Day
        /// The step, plus up to 1 for how near the best set came to that step's top target.
        public let height: Double
        public let best: LoggedSet
    }

    /// Weeks in a row with a workout.
    public struct Streaks: Equatable, Sendable {
        public let current: Int
        public let longest: Int
    }

    /// Oldest first.
    public let sessions: [StrengthSession]
    private let entries: [LadderStep: [Entry]]
    /// Of steps that were done with added weight. They set no record, and show how high the person stands.
    private let weightedEntries: [LadderStep: [Entry]]

    public init(_ sets: [LoggedSet]) {
        sessions = StrengthSession.grouping(sets)
        entries = Self.entries(in: sessions, by: \.step)

        // There are few names and many sets, and a name is slow to match.
        var steps: [String: LadderStep?] = [:]
        weightedEntries = Self.entries(in: sessions) { set in
            guard set.hasAddedWeight else { return nil }
            let step = steps[set.writtenName] ?? LadderStep(weighted: set.writtenName)
            steps[set.writtenName] = step
            return step
        }
    }

    /// Work sets, by workout, oldest first.
    public func history(of step: LadderStep) -> [Entry] {
        entries[step] ?? []
    }

    /// The best single set, on the first day that it was done. Nil if there is no work set.
    public func record(of step: LadderStep) -> LoggedSet? {
        Self.best(of: history(of: step).flatMap(\.sets))
    }

    /// Nil if no workout has met even the first.
    public func highestLevelMet(of step: LadderStep) -> Level? {
        let workouts = history(of: step)
        return Level.allCases.last { level in
            let rung = Rung(step, level)
            return workouts.contains { rung.isMet(by: $0.sets) }
        }
    }

    /// The marks on an exercise's badge. Meeting a level counts for those below it too.
    public func levelsMet(of step: LadderStep) -> Int {
        highestLevelMet(of: step)?.rawValue ?? 0
    }

    /// One badge is earned for each exercise of which a level has been met.
    public var badgeCount: Int {
        LadderStep.all.count { levelsMet(of: $0) > 0 }
    }

    /// The highest point of each day on that ladder, oldest first.
    public func climb(of ladder: Ladder) -> [ClimbPoint] {
        var highest: [Day: ClimbPoint] = [:]
        for point in ladder.steps.flatMap(climbPoints) {
            if let rival = highest[point.day], rival.height >= point.height { continue }
            highest[point.day] = point
        }
        return highest.values.sorted { $0.day < $1.day }
    }

    /// The present week breaks no streak until it is over.
    public func streaks(today: Day, weekStart: Weekday) -> Streaks {
        let thisWeek = today.startOfWeek(beginningOn: weekStart)
        let lastWeek = thisWeek.advanced(by: -daysPerWeek)
        let trainedWeeks = Set(sessions.map { $0.day.startOfWeek(beginningOn: weekStart) })

        var run = 0
        var longest = 0
        for week in trainedWeeks.sorted() where week <= thisWeek {
            let continuesRun = trainedWeeks.contains(week.advanced(by: -daysPerWeek))
            run = continuesRun ? run + 1 : 1
            longest = max(longest, run)
        }
        let isUnbroken = trainedWeeks.contains(thisWeek) || trainedWeeks.contains(lastWeek)
        return Streaks(current: isUnbroken ? run : 0, longest: longest)
    }

    private func climbPoints(of step: LadderStep) -> [ClimbPoint] {
        let topAmount = Double(step.target(at: .progression).amount)
        let workouts = history(of: step) + weightedEntries[step, default: []]
        return workouts.compactMap { entry in
            guard let best = Self.best(of: entry.sets) else { return nil }
            let nearness = min(1, Double(best.amount) / topAmount)
            return ClimbPoint(day: entry.day, height: Double(step.number) + nearness, best: best)
        }
    }

    private static func entries(in sessions: [StrengthSession], by step: (LoggedSet) -> LadderStep?) -> [LadderStep:
        [Entry]]
    {
        var entries: [LadderStep: [Entry]] = [:]
        for session in sessions {
            let workSets = session.sets.filter { !$0.isWarmUp }
            for case (let step?, let sets) in Dictionary(grouping: workSets, by: step) {
                entries[step, default: []].append(Entry(day: session.day, sets: sets))
            }
        }
        return entries
    }

    /// Of equals, the first.
    private static func best(of sets: [LoggedSet]) -> LoggedSet? {
        sets.max { $0.amount < $1.amount }
    }
}
