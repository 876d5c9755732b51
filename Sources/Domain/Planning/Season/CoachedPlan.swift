import Quantities

/// A plan that mends itself. Its rides are on the calendar, as one series.
public struct CoachedPlan: Equatable, Sendable {
    public struct TimeOff: Equatable, Sendable {
        public static let mostDays = 120

        public let days: ClosedRange<Day>
        public let isIllness: Bool

        public init(from first: Day, to last: Day, isIllness: Bool) throws(Problem) {
            guard (0..<Self.mostDays).contains(first.distance(to: last)) else {
                throw Problem("The last day must follow the first, by at most \(Self.mostDays) days.")
            }
            days = first...last
            self.isIllness = isIllness
        }

        /// Nil if it has no day before that one.
        func ending(before day: Day) -> TimeOff? {
            try? TimeOff(from: days.lowerBound, to: min(days.upperBound, day.advanced(by: -1)), isIllness: isIllness)
        }

        var cause: Cause { Cause(isIllness ? .illness : .holiday, on: days.lowerBound) }
    }

    /// A reason to lay the rest of the plan anew.
    public struct Cause: Hashable, Sendable {
        /// The raw values are stored.
        public enum Kind: String, CaseIterable, Sendable {
            case illness, holiday, missed, failed, easy, extra
            case cutShort = "cut-short"
            case heavyLegs = "heavy-legs"
            case hardNeighbour = "hard-neighbour"
            case backSooner = "back-sooner"

            var isOfTimeOff: Bool { self == .illness || self == .holiday || self == .backSooner }
        }

        public let kind: Kind
        public let day: Day

        public init(_ kind: Kind, on day: Day) {
            self.kind = kind
            self.day = day
        }
    }

    /// One day's ride, before and after. Nil is none.
    public struct Swap: Equatable, Sendable {
        public let day: Day
        public let before: WorkoutID?
        public let after: WorkoutID?

        public init(on day: Day, from before: WorkoutID?, to after: WorkoutID?) {
            self.day = day
            self.before = before
            self.after = after
        }
    }

    /// What has been mended since the rider last looked.
    public struct Change: Equatable, Sendable {
        public let causes: [Cause]
        public let swaps: [Swap]

        public init(causes: [Cause], swaps: [Swap]) {
            self.causes = causes
            self.swaps = swaps
        }
    }

    public let id: SeriesID
    public let goal: PlanGoal
    /// As first laid. No mending goes above them.
    public let weekMinutes: [Int]
    /// The rider has moved a ride to or from them, or chosen another workout for it.
    public var ridersDays: Set<Day> = []
    public var timeOff: [TimeOff] = []
    /// What an undo brings back.
    public var formerTimeOff: [TimeOff] = []
    /// Each is answered once, also if the rider undoes the answer.
    public var answered: Set<Cause> = []
    public var change: Change?

    public init(id: SeriesID, goal: PlanGoal, weekMinutes: [Int]) {
        self.id = id
        self.goal = goal
        self.weekMinutes = weekMinutes
    }

    /// The one whose ride comes next, or else the first that has not been ended. `plans` have not run out.
    public static func current(among plans: [CoachedPlan], by diary: TrainingDiary) -> CoachedPlan? {
        let nextRide = diary.calendar.first { entry in
            entry.ride.day >= diary.today && plans.contains { $0.id == entry.ride.series }
        }
        return plans.first { $0.id == nextRide?.ride.series } ?? plans.first { $0.dayOfEnding(by: diary) == nil }
    }

    /// It ends any that it overlaps, so that being well sooner or later than thought can be said.
    public mutating func take(_ new: TimeOff) {
        keepFormerTimeOff()
        timeOff = timeOff.compactMap { $0.days.overlaps(new.days) ? $0.ending(before: new.days.lowerBound) : $0 }
        timeOff.append(new)
        answered.remove(new.cause)
    }

    public func timeOff(on day: Day) -> TimeOff? { timeOff.first { $0.days.contains(day) } }

    func isOff(on day: Day) -> Bool { timeOff(on: day) != nil }

    /// An undo goes back to before all that the rider has not accepted.
    mutating func keepFormerTimeOff() {
        if change?.causes.contains(where: \.kind.isOfTimeOff) != true {
            formerTimeOff = timeOff
        }
    }

    /// Nil unless its last rides have been taken off the calendar, by the rider or by another plan.
    func dayOfEnding(by diary: TrainingDiary) -> Day? {
        let lastLeft = diary.calendar.last { $0.ride.series == id }?.ride.day ?? goal.firstDay.advanced(by: -1)
        return diary.removedRides.filter { $0.series == id && $0.day > lastLeft }.map(\.day).min()
    }

    /// Those on which it may lay nothing, and change nothing.
    func closedDays(by diary: TrainingDiary) -> Set<Day> {
        let removed = diary.removedRides.filter { $0.series == id }.map(\.day)
        let afterEnding = dayOfEnding(by: diary).map { ending in goal.days.filter { $0 >= ending } } ?? []
        return ridersDays.union(removed).union(afterEnding)
    }

    /// It is the plan's own, still to ride, and the rider has not touched it.
    public func mayChange(_ entry: CalendarEntry, today: Day) -> Bool {
        entry.ride.series == id && entry.status(today: today) == .planned && !ridersDays.contains(entry.ride.day)
    }
}
