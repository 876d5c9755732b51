import Quantities
import Strength
import Workouts

/// One day: what was done on it, and what is still to do.
public struct CalendarDay: Sendable {
    /// Whether the day has training that is done, still to do or missed, or none.
    public enum State: String, Sendable {
        case done
        case planned
        case missed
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

    public var state: State {
        if sessions.contains(where: \.counts) || planned.contains(where: \.isDone) {
            return .done
        }
        guard !planned.isEmpty || routineDue != nil else { return .free }
        return hasPassed ? .missed : .planned
    }
}

/// Seven days of the calendar, and their totals.
public struct CalendarWeek: Sendable {
    public let totals: Week
    public let days: [CalendarDay]

    /// The time and load of all its planned rides, done or not.
    public func plannedTotals(ftps: SportFTPs) -> (seconds: Double, load: Double) {
        let forecasts = days.flatMap(\.planned).map { WorkoutForecast(of: $0.workout.workout, ftps: ftps) }
        return (forecasts.map(\.timeline.seconds).reduce(0, +), forecasts.map(\.likelyLoad).reduce(0, +))
    }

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
