import Quantities

/// What all the sets of one exercise add up to. It is stored, so that no page has to read them all.
public struct ExerciseSummary: Equatable, Sendable {
    /// With warm-ups.
    public let setCount: Int
    public let dayCount: Int
    public let lastDay: Day
    /// Nil if no workout has met even the first, and for an exercise that is on no ladder.
    public let highestLevelMet: Level?
    public let records: Records
    public let recordsBeforeLastDay: Records

    public init(
        setCount: Int,
        dayCount: Int,
        lastDay: Day,
        highestLevelMet: Level?,
        records: Records,
        recordsBeforeLastDay: Records
    ) {
        self.setCount = setCount
        self.dayCount = dayCount
        self.lastDay = lastDay
        self.highestLevelMet = highestLevelMet
        self.records = records
        self.recordsBeforeLastDay = recordsBeforeLastDay
    }

    /// `sets` are of one exercise, oldest first. Nil if there are none.
    public init?(_ sets: [LoggedSet]) {
        guard let last = sets.last else { return nil }
        let performances = sets.compactMap(Performance.init)
        let earlier = Records(performances.prefix { $0.day < last.day })
        self.init(
            setCount: sets.count,
            dayCount: Set(sets.map(\.day)).count,
            lastDay: last.day,
            highestLevelMet: last.step.flatMap { Self.highestLevel(of: $0, metBy: sets) },
            records: Records(earlier.bests + performances.filter { $0.day == last.day }),
            recordsBeforeLastDay: earlier
        )
    }

    /// The marks on a step's badge. Meeting a level counts for those below it too.
    public var levelsMet: Int { highestLevelMet?.rawValue ?? 0 }

    /// What a workout on that day has to beat.
    public func records(toBeatOn day: Day) -> Records {
        day == lastDay ? recordsBeforeLastDay : records
    }

    /// Not counting that day itself.
    public func daysTrained(besides day: Day) -> Int {
        day == lastDay ? dayCount - 1 : dayCount
    }

    private static func highestLevel(of step: LadderStep, metBy sets: [LoggedSet]) -> Level? {
        let workouts = StrengthSession.grouping(sets)
        return Level.allCases.last { level in
            let rung = Rung(step, level)
            return workouts.contains { rung.isMet(by: $0.sets) }
        }
    }
}
