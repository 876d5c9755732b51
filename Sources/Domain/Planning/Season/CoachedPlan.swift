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

        var cause: Cause { Cause(isIllness ? .illness : .holiday, on: days.lowerBound) }
    }

    /// A reason to lay the rest of the plan anew.
    public struct Cause: Hashable, Sendable {
        /// The raw values are stored.
        public enum Kind: String, CaseIterable, Sendable {
            case illness, holiday, missed, failed, easy, extra
            case cutShort = "cut-short"
            case heavyLegs = "heavy-legs"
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
    /// The rider has moved a ride to or from them, or taken one off.
    public var ridersDays: Set<Day> = []
    public var timeOff: [TimeOff] = []
    /// Each is answered once, also if the rider undoes the answer.
    public var answered: Set<Cause> = []
    public var change: Change?

    public init(id: SeriesID, goal: PlanGoal, weekMinutes: [Int]) {
        self.id = id
        self.goal = goal
        self.weekMinutes = weekMinutes
    }

    /// In place of any that it overlaps, so that being well sooner or later than thought can be said.
    public mutating func take(_ new: TimeOff) {
        timeOff = timeOff.filter { !$0.days.overlaps(new.days) } + [new]
        answered.remove(new.cause)
    }

    func isOff(on day: Day) -> Bool { timeOff.contains { $0.days.contains(day) } }

    /// It is the plan's own, still to ride, and the rider has not touched it.
    public func mayChange(_ entry: CalendarEntry, today: Day) -> Bool {
        entry.ride.series == id && entry.status(today: today) == .planned && !ridersDays.contains(entry.ride.day)
    }
}
