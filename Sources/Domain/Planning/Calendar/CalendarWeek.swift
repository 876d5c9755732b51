import Quantities
import Strength

/// One day: what was done on it, and what is still to do.
public struct CalendarDay: Sendable {
    /// Whether the day has training that is done, training still to do, or neither.
    public enum State: String, Sendable {
        case done
        case planned
        case free
    }

    public let day: Day
    /// In the order done.
    public let sessions: [Session]
    public let planned: [CalendarEntry]
    /// Nil on a day that has passed, or that has a strength workout already.
    public let routineDue: Routine?
    private let hasPassed: Bool

    init(_ day: Day, sessions: [Session], planned: [CalendarEntry], strengthPlan: StrengthPlan?, today: Day) {
        self.day = day
        self.sessions = sessions
        self.planned = planned
        hasPassed = day < today

        let hasLifted = sessions.contains { $0.sport == .strength }
        if let strengthPlan, !hasPassed, !hasLifted {
            routineDue = strengthPlan.routine(expectedOn: day, today: today)
        } else {
            routineDue = nil
        }
    }

    /// A day that was planned and has passed undone is free.
    public var state: State {
        if sessions.contains(where: \.counts) || planned.contains(where: \.isDone) {
            return .done
        }
        let hasWork = !planned.isEmpty || routineDue != nil
        return hasWork && !hasPassed ? .planned : .free
    }
}

/// Seven days of the calendar, and their totals.
public struct CalendarWeek: Sendable {
    public let totals: Week
    public let days: [CalendarDay]

    /// `sessions` are newest first. They and `planned` may reach beyond the week.
    public init(
        from start: Day,
        sessions: [Session],
        planned: [CalendarEntry],
        strengthPlan: StrengthPlan?,
        today: Day
    ) {
        totals = Week(from: start, sessions: sessions)
        days = totals.days.map { day in
            CalendarDay(
                day,
                sessions: sessions.filter { $0.day == day }.reversed(),
                planned: planned.filter { $0.ride.day == day },
                strengthPlan: strengthPlan,
                today: today
            )
        }
    }
}
