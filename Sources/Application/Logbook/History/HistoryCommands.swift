import Quantities
import Seams

/// What the rider writes about an activity.
public struct DescribeActivity: Sendable {
    let id: ActivityID
    /// Nil keeps the title.
    let title: String?
    let notes: String
    let effort: Int?

    public init(_ id: ActivityID, title: String?, notes: String, effort: Int?) {
        self.id = id
        self.title = title
        self.notes = notes
        self.effort = effort
    }
}

/// Says when an activity really began, by the clocks of the place where it happened.
public struct CorrectDate: Sendable {
    let id: ActivityID
    let day: Day
    let minuteOfDay: Int
    /// The screen's. Its zone serves for an activity whose own is not known.
    let clock: WallClock

    public init(_ id: ActivityID, day: Day, minuteOfDay: Int, clock: WallClock) {
        self.id = id
        self.day = day
        self.minuteOfDay = minuteOfDay
        self.clock = clock
    }
}
