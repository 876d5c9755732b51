import Quantities

/// A person's week and their place on each ladder.
public struct StrengthPlan: Equatable, Sendable {
    private struct Place: Equatable {
        let step: Int
        let level: Level
    }

    /// What `restSeconds` may be set to.
    public static let restLimits = 0...900

    /// Whether the person has a pull-up bar.
    public var hasBar: Bool
    /// Between sets.
    public var restSeconds = 90
    private var days: [Weekday: [Ladder]] = [:]
    /// One for each ladder, so a change holds on every day of the week.
    private var places: [Ladder: Place] = [:]

    /// Starts at the foot of every ladder.
    public init(routine: Routine, hasBar: Bool) {
        self.hasBar = hasBar
        for (day, ladders) in routine.days {
            self[day] = ladders
        }
    }

    // MARK: The week

    /// The day's ladders in the order of doing them, each at most once. A rest day has none.
    public subscript(day: Weekday) -> [Ladder] {
        get { days[day] ?? [] }
        set {
            var seen: Set<Ladder> = []
            days[day] = newValue.filter { seen.insert($0).inserted }
        }
    }

    /// The first training day after this one. Nil if the week is empty.
    public func nextDay(after day: Day) -> Day? {
        let comingDays = (1...daysPerWeek).map(day.advanced)
        return comingDays.first { !self[$0.weekday].isEmpty }
    }

    // MARK: The ladders

    /// Where the person stands on that ladder.
    public func rung(_ ladder: Ladder) -> Rung {
        guard let place = places[ladder] else { return Rung(Exercise(ladder, step: 1)) }
        return Rung(Exercise(ladder, step: place.step), place.level)
    }

    /// The rung that a day's sets were done on, which after moving up is no longer the present one.
    public func rung(_ ladder: Ladder, asWorkedIn sets: [LoggedSet]) -> Rung {
        let present = rung(ladder)
        let hardestWorked = ladder.exercises.last { exercise in
            sets.contains { $0.isWorkSet(of: exercise) }
        }
        guard let hardestWorked else { return present }

        let rungsMet = Level.allCases.map { Rung(hardestWorked, $0) }.filter { $0.isMet(by: sets) }
        if hardestWorked == present.exercise {
            return rungsMet.last { $0.level <= present.level } ?? present
        }
        return rungsMet.last ?? Rung(hardestWorked)
    }

    /// The rung to move up to, if one workout's sets meet the present one. Nil if they do not, and at the top.
    public func offer(on ladder: Ladder, after sets: [LoggedSet]) -> Rung? {
        let present = rung(ladder)
        guard present.isMet(by: sets) else { return nil }
        return present.next
    }

    /// Makes that the person's step and level on the rung's ladder.
    public mutating func move(to rung: Rung) {
        places[rung.exercise.ladder] = Place(step: rung.exercise.step, level: rung.level)
    }

    /// The exercise needs a bar, and the person has none.
    public func lacksBar(for exercise: Exercise) -> Bool {
        exercise.needsBar && !hasBar
    }
}
