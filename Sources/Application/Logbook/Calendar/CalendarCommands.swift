import Planning
import Quantities

/// Puts a workout on a day, and on the same weekday of the weeks after.
public struct ScheduleRide: Sendable {
    public static let weeksRange = 1...104

    let workoutID: WorkoutID
    public let day: Day
    let weeks: Int

    public init(_ workoutID: WorkoutID, on day: Day, weeks: Int = 1) {
        self.workoutID = workoutID
        self.day = day
        self.weeks = weeks.clamped(to: Self.weeksRange)
    }
}

public struct StartPlan: Sendable {
    public let plan: TrainingPlan
    let weekdays: [Weekday]
    public let firstDay: Day

    public init(_ plan: TrainingPlan, on weekdays: [Weekday], from firstDay: Day) {
        self.plan = plan
        self.weekdays = weekdays
        self.firstDay = firstDay
    }
}

/// Nil leaves a thing as it is.
public struct ChangePlannedRide: Sendable {
    let id: PlannedRideID
    let day: Day?
    let isTicked: Bool?
    public var workoutID: WorkoutID?

    public init(_ id: PlannedRideID, day: Day?, isTicked: Bool?) {
        self.id = id
        self.day = day
        self.isTicked = isTicked
    }
}

public struct RemovePlannedRide: Sendable {
    let id: PlannedRideID
    let includesLaterOnes: Bool
    /// To undo the start of a plan: the rides that it had replaced.
    public let bringingBack: RemovalID?

    public init(_ id: PlannedRideID, andLaterOnes: Bool, bringingBack: RemovalID? = nil) {
        self.id = id
        includesLaterOnes = andLaterOnes
        self.bringingBack = bringingBack
    }
}
