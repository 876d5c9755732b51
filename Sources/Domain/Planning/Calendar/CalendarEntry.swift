import Activities
import Quantities
import Workouts

/// A planned ride as the calendar shows it.
public struct CalendarEntry: Sendable {
    /// The raw values are those that `--json` prints.
    public enum Status: String, Sendable {
        case planned
        case done
        case partial
        case missed
    }

    /// So much of its time makes it done.
    private static let shareThatIsDone = 0.8
    private static let leastShareOfLoad = 0.6
    /// A ramp test ends when the rider does.
    private static let secondsOfRampTest = 600.0
    /// Less was a false start.
    private static let leastSeconds = 120

    public let ride: PlannedRide
    public let workout: LibraryEntry
    /// What was ridden for it.
    public let activity: ActivityEntry?

    /// Each activity fulfils one planned ride at most. A ride whose workout has been deleted is left out.
    public static func all(
        of planned: [PlannedRide],
        activities: [ActivityEntry],
        workout: (WorkoutID) throws -> LibraryEntry?
    ) rethrows -> [CalendarEntry] {
        var unclaimed = activities.filter { $0.summary.recordedSeconds >= leastSeconds }
        var entries: [CalendarEntry] = []
        for ride in planned {
            guard let workout = try workout(ride.workoutID) else { continue }
            let reserved = planned.filter { $0.day == ride.day && $0.workoutID != ride.workoutID }.map(\.workoutID)
            let fitting = unclaimed.filter { activity in
                ride.isFulfilled(by: activity, sport: workout.workout.sport)
                    && !reserved.contains { $0 == activity.workoutID }
            }
            let longest = fitting.max { $0.summary.recordedSeconds < $1.summary.recordedSeconds }
            if let index = unclaimed.firstIndex(where: { $0 == longest }) {
                unclaimed.remove(at: index)
            }
            entries.append(CalendarEntry(ride: ride, workout: workout, activity: longest))
        }
        return entries
    }

    public var isDone: Bool {
        guard let activity else { return ride.isTicked }
        let isLongEnough = Double(activity.summary.recordedSeconds) >= secondsThatAreDone
        guard ride.source == .trainingPlan, activity.workoutID != ride.workoutID else {
            return ride.isTicked || isLongEnough
        }
        return ride.isTicked || standsIn(activity, isLongEnough: isLongEnough)
    }

    public func status(today: Day) -> Status {
        if isDone { return .done }
        if activity != nil { return .partial }
        return ride.day < today ? .missed : .planned
    }

    /// A new plan takes the place only of what is left of other plans.
    public func outlastsPlan(from firstDay: Day) -> Bool {
        ride.source != .trainingPlan || ride.day < firstDay || isDone
    }

    /// Another ride must have nearly its load, or its time and much of its load. None stands in for a test.
    private func standsIn(_ activity: ActivityEntry, isLongEnough: Bool) -> Bool {
        guard workout.workout.test == nil else { return false }
        guard let load = activity.summary.stress, let ftp = activity.header.ftp else { return isLongEnough }
        let share = isLongEnough ? Self.leastShareOfLoad : Self.shareThatIsDone
        return load >= Timeline(workout.workout).estimatedLoad(ftp: ftp) * share
    }

    /// Steps that end on distance or calories take as long as they take, so only the timed ones count.
    private var secondsThatAreDone: Double {
        guard workout.workout.test != .ramp else { return Self.secondsOfRampTest }
        return workout.workout.blocks.steps.compactMap(\.seconds).reduce(0, +) * Self.shareThatIsDone
    }
}
