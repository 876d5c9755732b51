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
    public var workoutID: WorkoutID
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

    /// That workout was really ridden on its day, or an import of its sport lies on that day. A plan takes any ride
    /// of the day, since the rider may have chosen a shorter or an easier one.
    func isFulfilled(by activity: ActivityEntry, sport: Sport) -> Bool {
        let header = activity.header
        guard header.origin.isReal, header.localStart.day == day else { return false }
        let takesAny = header.origin == .imported || source == .trainingPlan
        return activity.workoutID == workoutID || (takesAny && header.sport == sport)
    }

    /// It is that ride, or comes after it in its series.
    public func isSameOrLater(than other: PlannedRide) -> Bool {
        if id == other.id { return true }
        return series != nil && series == other.series && day >= other.day
    }
}
