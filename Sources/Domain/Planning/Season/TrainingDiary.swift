import Activities
import Physiology
import Quantities
import Workouts

/// All that a coach would read before saying what to ride.
public struct TrainingDiary: Sendable {
    /// Fitness is as good as exact after so many days.
    public static let daysRead = 365
    /// What is older is no reason for a change.
    public static let daysReviewed = 14

    private static let daysOfOtherLoad = 28
    /// A session that was no workout of ours is hard from this intensity, held this long.
    private static let hardIntensity = 0.82
    private static let hardSeconds = 1200
    private static let testIDs = Set(LibraryEntry.builtIn.filter { $0.workout.test != nil }.map(\.id))

    public let today: Day
    /// Those that count, up to today.
    public let sessions: [Session]
    /// From three weeks ago on.
    public var calendar: [CalendarEntry] = []
    /// Those of plans that the rider, or another plan, has taken off it.
    public var removedRides: [PlannedRide] = []
    /// Those that count toward the rider's levels, oldest first.
    public var attempts: [TypedAttempt] = []
    /// From today on, by the strength routines.
    public var comingHeavyLegDays: Set<Day> = []
    public var ftps = SportFTPs.assumed

    public init(today: Day, sessions: [Session]) {
        self.today = today
        self.sessions = sessions.filter { $0.counts && $0.day <= today }
    }

    /// Up to yesterday. Empty for someone who has not trained.
    public var fitness: [Fitness] { sessions.fitness(through: today.advanced(by: -1)) }

    /// Today's first that has not been ridden.
    public var rideStillPlanned: CalendarEntry? {
        calendar.first { $0.ride.day == today && $0.status(today: today) == .planned }
    }

    /// Or row, or ski.
    public var lastRide: ActivityEntry? {
        guard case .activity(let entry) = sessions.newestFirst.first(where: \.sport.isGuided)?.source else {
            return nil
        }
        return entry
    }

    /// Of the types that have been ridden.
    public var levels: [WorkoutType: Int] {
        Dictionary(grouping: attempts, by: \.type).mapValues { RiderLevel.after($0.map(\.attempt)) }
    }

    var heavyLegDays: Set<Day> {
        let done = sessions.filter { session in
            guard case .strength(let workout, _) = session.source else { return false }
            return workout.isHeavyOnLegs
        }
        return comingHeavyLegDays.union(done.map(\.day))
    }

    /// In any sport.
    var hardSessions: [Session] {
        sessions.filter { session in
            guard case .activity(let entry) = session.source else { return false }
            if let type = attempt(in: entry.id)?.type { return type.isHard }
            let isIntense = session.seconds >= Self.hardSeconds && entry.summary.intensity ?? 0 >= Self.hardIntensity
            return isIntense || Self.isTest(entry.workoutID)
        }
    }

    /// The hours of a usual week of the last four, on a bike.
    public var usualHours: Double {
        let rides = sessions.filter { $0.sport == .cycling && $0.day.distance(to: today) < Self.daysOfOtherLoad }
        return Double(rides.map(\.seconds).reduce(0, +)) / 3600 * 7 / Double(Self.daysOfOtherLoad)
    }

    static func isTest(_ id: WorkoutID?) -> Bool {
        id.map(testIDs.contains) ?? false
    }

    private var daysTested: [Day] {
        sessions.compactMap { session in
            guard case .activity(let entry) = session.source, Self.isTest(entry.workoutID) else { return nil }
            return session.day
        }
    }

    func attempt(in ride: ActivityID) -> TypedAttempt? { attempts.first { $0.ride == ride } }

    func sessions(on day: Day) -> [Session] { sessions.filter { $0.day == day } }

    func isHard(_ entry: CalendarEntry) -> Bool {
        (Recipe(id: entry.ride.workoutID)?.family.type ?? entry.workout.workout.type(ftp: ftps[.cycling])).isHard
    }

    /// A made workout's is known at once, and is the one that the planner has counted with.
    private func likelyLoad(of entry: CalendarEntry) -> Double {
        Recipe(id: entry.ride.workoutID)?.load ?? forecast(of: entry).likelyLoad
    }

    func forecast(of entry: CalendarEntry) -> WorkoutForecast {
        WorkoutForecast(of: entry.workout.workout, ftps: ftps)
    }

    /// For a new plan.
    public func planner(for goal: PlanGoal) throws(Problem) -> Planner {
        guard goal.days.upperBound >= today else { throw Problem("That plan would be over already. Check its dates.") }
        return Planner(goal, in: circumstances(from: goal.firstDay) { $0.outlastsPlan(from: goal.firstDay) })
    }

    /// What has been, and what will be if those rides are done and all else goes on as lately.
    public func projection(of entries: [CalendarEntry], for goal: PlanGoal) -> [Fitness] {
        let past = fitness
        let coming = entries.filter { $0.status(today: today) == .planned }
        var loads = Dictionary(coming.map { ($0.ride.day, likelyLoad(of: $0)) }, uniquingKeysWith: +)
        loads[today, default: 0] += sessions(on: today).filter { $0.sport == .cycling }.map(\.load).reduce(0, +)

        let other = otherDailyLoad
        let yesterday = past.last ?? Fitness(on: today.advanced(by: -1))
        let future = yesterday.days(through: goal.lastDay) { day in
            // Until a plan that starts later, the rider is taken to go on as they have, as the planner takes it.
            day < goal.firstDay ? yesterday.fitness : (loads[day] ?? 0) + other
        }
        let firstShown = min(today, goal.firstDay).advanced(by: -Self.daysReviewed)
        return past.filter { $0.day >= firstShown } + future
    }

    private var otherDailyLoad: Double {
        let others = sessions.filter { $0.sport != .cycling && $0.day.distance(to: today) < Self.daysOfOtherLoad }
        return others.map(\.load).reduce(0, +) / Double(Self.daysOfOtherLoad)
    }

    /// For a plan that is laid from that day on, round the calendar's rides that `stays` picks.
    func circumstances(from firstDay: Day, stays: (CalendarEntry) -> Bool) -> Circumstances {
        var circumstances = Circumstances()
        circumstances.otherDailyLoad = otherDailyLoad
        circumstances.levels = levels
        circumstances.heavyLegDays = heavyLegDays
        circumstances.hardDays = Set(hardSessions.map(\.day))
        let settled = calendar.filter { $0.isDone || ($0.ride.day >= today && stays($0)) }.map(\.ride)
        circumstances.testDays = Set(daysTested + settled.filter { Self.isTest($0.workoutID) }.map(\.day))

        for entry in calendar where entry.ride.day >= today && entry.activity == nil && stays(entry) {
            let forecast = forecast(of: entry)
            circumstances.takenDays[entry.ride.day, default: 0] += forecast.likelyLoad
            if forecast.mainWork.type.isHard {
                circumstances.hardDays.insert(entry.ride.day)
            }
        }
        for session in sessions(on: today) where session.sport == .cycling {
            circumstances.takenDays[today, default: 0] += session.load
        }

        // Until a plan that starts later, the rider is taken to go on as they have.
        let past = fitness.filter { $0.day < firstDay }
        let waiting = past.last.map { last in last.days(through: firstDay.advanced(by: -1)) { _ in last.fitness } }
        circumstances.recent = (past + (waiting ?? [])).suffix(7)
        return circumstances
    }
}
