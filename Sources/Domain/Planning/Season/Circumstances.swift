import Physiology
import Quantities
import Workouts

/// All besides its goal that a plan must fit.
public struct Circumstances: Sendable {
    /// The days up to the eve of the first that is planned, oldest first. Empty for someone who has not trained.
    public var recent: [Fitness] = []
    /// What strength, rowing and all else add to a usual day.
    public var otherDailyLoad = 0.0
    public var levels: [WorkoutType: Int] = [:]
    /// Days that the plan must leave alone, each with the load that it has.
    public var takenDays: [Day: Double] = [:]
    /// Those on which something hard was done, or is planned by someone else.
    public var hardDays: Set<Day> = []
    public var heavyLegDays: Set<Day> = []
    /// Those with a test that the plan need not lay: it is done, or the rider has placed it or taken it off.
    public var testDays: Set<Day> = []
    /// Those after an illness.
    public var gentleDays: Set<Day> = []

    public init() {}

    mutating func leaveAlone(_ days: Set<Day>) {
        for day in days where takenDays[day] == nil {
            takenDays[day] = 0
        }
    }

    func allowsHardRide(on day: Day) -> Bool {
        let eve = day.advanced(by: -1)
        let isBesideHardDay = hardDays.contains(eve) || hardDays.contains(day.advanced(by: 1))
        return !isBesideHardDay && !heavyLegDays.contains(eve) && !gentleDays.contains(day)
    }

    func level(in type: WorkoutType) -> Int { levels[type] ?? RiderLevel.starting }
}
