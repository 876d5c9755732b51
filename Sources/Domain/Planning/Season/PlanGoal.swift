import Quantities

/// What a rider asks of a plan.
public struct PlanGoal: Equatable, Sendable {
    /// The raw values are stored.
    public enum Aim: String, CaseIterable, Sendable {
        case fitness
        case longRide = "long-ride"
        case race
        case climb
    }

    public static let hourLimits = 2.0...20
    public static let dayLimits = 2...6
    public static let weeksWithoutEvent = 12

    private static let daysToEvent = 14...371

    public let aim: Aim
    public let eventDay: Day?
    /// Monday first.
    public let weekdays: [Weekday]
    public let longDay: Weekday
    /// In the biggest week.
    public let hours: Double
    public let firstDay: Day
    public let weekStart: Weekday

    /// With no long day, it is the last of the chosen ones. An event makes the aim "fitness" that of a long ride.
    public init(
        aim: Aim = .fitness,
        eventDay: Day? = nil,
        weekdays: [Weekday],
        longDay: Weekday? = nil,
        hours: Double,
        firstDay: Day,
        weekStart: Weekday = .monday
    ) throws(Problem) {
        let days = Weekday.allCases.filter(weekdays.contains)
        guard Self.dayLimits.contains(days.count), let last = days.last else {
            throw Problem("Pick two to six days of the week.")
        }
        guard Self.hourLimits.contains(hours) else { throw Problem("A plan takes 2 to 20 hours a week.") }
        guard days.contains(longDay ?? last) else { throw Problem("The long day must be one of your days.") }
        guard aim == .fitness || eventDay != nil else { throw Problem("Give the event's date.") }
        if let eventDay, !Self.daysToEvent.contains(firstDay.distance(to: eventDay)) {
            throw Problem("The event must lie between two weeks and a year after the plan's start.")
        }
        self.aim = aim == .fitness && eventDay != nil ? .longRide : aim
        self.eventDay = eventDay
        self.weekdays = days
        self.longDay = longDay ?? last
        self.hours = hours
        self.firstDay = firstDay
        self.weekStart = weekStart
    }

    /// The event's, or else the last of `days`.
    public var lastDay: Day { eventDay ?? days.upperBound }

    /// Those that may have a ride.
    public var days: ClosedRange<Day> {
        let withoutEvent = firstDay.startOfWeek(beginningOn: weekStart).advanced(by: 7 * Self.weeksWithoutEvent)
        return firstDay...(eventDay ?? withoutEvent).advanced(by: -1)
    }
}
