import Activities
import Quantities

/// A workout on the calendar.
public struct PlannedRide: Equatable, Sendable {
    /// Who put it there.
    public enum Source: Equatable, Sendable {
        case rider
        case trainingPlan
        /// With the day that it has there. The rider may have moved it here since.
        case intervals(day: Day)
    }

    public let id: PlannedRideID
    public var day: Day
    public let workoutID: WorkoutID
    public let source: Source
    /// Nil for a ride that was planned by itself.
    public let series: SeriesID?
    /// By hand, for a ride that paincave did not see.
    public var isTicked: Bool

    public init(
        id: PlannedRideID,
        day: Day,
        workoutID: WorkoutID,
        source: Source,
        series: SeriesID?,
        isTicked: Bool = false
    ) {
        self.id = id
        self.day = day
        self.workoutID = workoutID
        self.source = source
        self.series = series
        self.isTicked = isTicked
    }

    /// That workout was really ridden on its day, or an import of its sport lies on that day.
    func isFulfilled(by activity: ActivityEntry, sport: Sport) -> Bool {
        let header = activity.header
        guard header.origin.isReal, header.localStart.day == day else { return false }
        return activity.workoutID == workoutID || (header.origin == .imported && header.sport == sport)
    }

    /// It is that ride, or comes after it in its series.
    public func isSameOrLater(than other: PlannedRide) -> Bool {
        if id == other.id { return true }
        return series != nil && series == other.series && day >= other.day
    }
}

/// A planned ride as the calendar shows it.
public struct CalendarEntry: Sendable {
    public let ride: PlannedRide
    public let workout: LibraryEntry
    public let isDone: Bool

    /// Each activity fulfils one planned ride at most. A ride whose workout has been deleted is left out.
    public static func all(
        of planned: [PlannedRide],
        activities: [ActivityEntry],
        workout: (WorkoutID) throws -> LibraryEntry?
    ) rethrows -> [CalendarEntry] {
        var unclaimed = activities
        var entries: [CalendarEntry] = []
        for ride in planned {
            guard let workout = try workout(ride.workoutID) else { continue }
            let match = unclaimed.firstIndex { ride.isFulfilled(by: $0, sport: workout.workout.sport) }
            if let match {
                unclaimed.remove(at: match)
            }
            entries.append(CalendarEntry(ride: ride, workout: workout, isDone: ride.isTicked || match != nil))
        }
        return entries
    }
}
