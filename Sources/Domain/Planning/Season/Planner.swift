import Physiology
import Quantities
import Workouts

/// Lays a plan's rides, week by week, keeping count of what they do to the rider.
public struct Planner {
    /// How much to ride in each week, before the limits of the rider's body.
    enum Volume {
        /// From what the rider does now, up to the hours that they have.
        case growing
        /// Minutes for each of the goal's weeks.
        case given([Int])
    }

    /// Fitness rises by no more in any seven days.
    private static let steepestRise = 5.5
    /// Of the week of work before it.
    private static let growth = 1.12
    private static let addedMinutes = 15
    private static let easyShare = 0.6
    /// Of the biggest week.
    private static let taperShare = 0.5
    /// Someone with less fitness than this would have to stop riding to come to a form above zero.
    private static let leastFitnessToBeFresh = 25.0
    private static let leastFormAtEvent = (fit: 3.0, unfit: -3.0)
    /// A week that rises too fast with none of its rides is cut to this share, and no further.
    private static let leastShareOfWeek = 0.5
    /// A test that finds no day waits for so many, and one that was ridden as lately stands in for it.
    private static let daysOfGraceForTest = 14
    /// A week that is too much is tried again at this share.
    private static let cut = 0.93
    private static let leastOpeningMinutes = 150
    private static let loadPerMinute = 50.0 / 60
    private static let workWeeksPerLevel = 2
    private static let mostLevelsGained = 4

    /// In the order of their days.
    public private(set) var rides: [ChosenRide] = []
    /// What each of the goal's weeks would have with none of its days left out. It is 0 for one that is over.
    public private(set) var weekMinutes: [Int] = []
    /// From the first day that is planned.
    public private(set) var projection: [Fitness] = []

    private let goal: PlanGoal
    private let weeks: [PlanWeek]
    private let firstDay: Day
    private var circumstances: Circumstances
    private var workWeeks = 0

    /// For a new plan.
    public init(_ goal: PlanGoal, in circumstances: Circumstances) {
        self.init(goal, from: goal.firstDay, in: circumstances, volume: .growing)
    }

    init(_ goal: PlanGoal, from day: Day, in circumstances: Circumstances, volume: Volume) {
        self.goal = goal
        self.circumstances = circumstances
        firstDay = max(day, goal.firstDay)

        weeks = goal.weeks
        var lastWorkMinutes: Int?
        for (index, week) in weeks.enumerated() where week.phase != .taper {
            let wanted = minutes(of: week, at: index, volume: volume, after: lastWorkMinutes)
            let laid = week.days.upperBound < firstDay ? 0 : lay(week, minutes: wanted)
            weekMinutes.append(laid)
            if week.phase != .easy, laid > 0 {
                // A week that was cut does not hold back those after it.
                lastWorkMinutes = max(laid, lastWorkMinutes ?? wanted)
                workWeeks += 1
            }
        }
        layTaper(volume: volume)
    }

    // MARK: How much

    private func minutes(of week: PlanWeek, at index: Int, volume: Volume, after last: Int?) -> Int {
        if case .given(let minutes) = volume {
            return minutes[safe: index] ?? 0
        }
        guard let last else { return openingMinutes }
        guard week.phase != .easy else { return Int(Double(min(last, biggestWeek(before: week))) * Self.easyShare) }
        return min(mostMinutes, Int(Double(last) * Self.growth) + Self.addedMinutes)
    }

    /// Of the three before it. A test, or a first week that began late, has fewer minutes than were meant for it.
    private func biggestWeek(before week: PlanWeek) -> Int {
        weeks.filter { $0.start < week.start }.suffix(3).map(minutesLaid).max() ?? 0
    }

    private var mostMinutes: Int {
        min(Int(goal.hours * 60), goal.weekdays.count * Recipe.minuteLimits.upperBound)
    }

    /// A little more than the riding that the rider's fitness stands for.
    private var openingMinutes: Int {
        let weeklyLoad = 7 * ((circumstances.recent.last?.fitness ?? 0) - circumstances.otherDailyLoad)
        let minutes = Int(rounding: weeklyLoad / Self.loadPerMinute * Self.growth)
        return min(mostMinutes, max(Self.leastOpeningMinutes, minutes))
    }

    // MARK: Laying

    /// Returns the minutes that it has settled on.
    private mutating func lay(_ week: PlanWeek, minutes wanted: Int) -> Int {
        let lastDay = min(week.days.upperBound, goal.taperDays?.lowerBound.advanced(by: -1) ?? week.days.upperBound)
        let isCutInVain = risesTooFast(project([], through: lastDay))
        let least = isCutInVain ? Int(Double(wanted) * Self.leastShareOfWeek) : 0
        var minutes = wanted
        while true {
            let chosen = rides(in: week, minutes: minutes).filter { $0.day <= lastDay }
            let days = project(chosen, through: lastDay)
            if chosen.isEmpty || minutes <= least || !risesTooFast(days) {
                keep(chosen, days)
                return minutes
            }
            minutes = Int(Double(minutes) * Self.cut)
        }
    }

    /// It is cut until it leaves the rider fresh.
    private mutating func layTaper(volume: Volume) {
        guard let taperDays = goal.taperDays else { return }
        let touched = weeks.filter { $0.days.overlaps(taperDays) }
        var minutes = Int(Double(weeks.map(minutesLaid).max() ?? 0) * Self.taperShare)
        if case .given(let given) = volume {
            minutes = given.last ?? 0
        }
        while true {
            let chosen = taperRides(in: touched, minutes: minutes)
            let days = project(chosen, through: taperDays.upperBound)
            let form = days.last?.nextForm ?? 0
            if chosen.isEmpty || (form >= leastFormAtEvent && !risesTooFast(days)) {
                keep(chosen, days)
                weekMinutes += weeks.filter { $0.phase == .taper }.map { _ in minutes }
                return
            }
            minutes = Int(Double(minutes) * Self.cut)
        }
    }

    private var leastFormAtEvent: Double {
        let isFit = circumstances.recent.last?.fitness ?? 0 >= Self.leastFitnessToBeFresh
        return isFit ? Self.leastFormAtEvent.fit : Self.leastFormAtEvent.unfit
    }

    private func minutesLaid(in week: PlanWeek) -> Int {
        rides.filter { week.days.contains($0.day) }.map(\.minutes).reduce(0, +)
    }

    private func taperRides(in weeks: [PlanWeek], minutes: Int) -> [ChosenRide] {
        var planner = self
        for week in weeks {
            // The days that it takes from the week before have no hard ride.
            let tapered = PlanWeek(start: week.start, phase: week.phase == .taper ? .taper : .easy, hasTest: false)
            let chosen = planner.rides(in: tapered, minutes: minutes)
            for ride in chosen where goal.taperDays?.contains(ride.day) == true {
                // The taper may begin in a week of work that has used its hours.
                guard planner.minutesLaid(in: week) + ride.minutes <= mostMinutes else { continue }
                planner.keep([ride], [])
            }
        }
        return Array(planner.rides.dropFirst(rides.count))
    }

    /// On those of its days that are the plan's to fill.
    private func rides(in week: PlanWeek, minutes: Int) -> [ChosenRide] {
        let levelsGained = min(Self.mostLevelsGained, workWeeks / Self.workWeeksPerLevel)
        let layout = WeekLayout(
            goal: goal,
            week: week,
            circumstances: circumstances,
            levelsGained: levelsGained,
            firstDayForTest: isTestDue(in: week) ? firstDay : nil
        )
        return layout.rides(minutes: minutes).filter { $0.day >= firstDay && circumstances.takenDays[$0.day] == nil }
    }

    private func isTestDue(in week: PlanWeek) -> Bool {
        let lately = week.start.advanced(by: -Self.daysOfGraceForTest)...week.days.upperBound
        let isAsked = weeks.contains { $0.hasTest && lately.contains($0.start) }
        return isAsked && week.phase != .taper && !circumstances.testDays.contains(where: lately.contains)
    }

    private mutating func keep(_ chosen: [ChosenRide], _ days: [Fitness]) {
        rides += chosen
        projection += days
        circumstances.hardDays.formUnion(chosen.filter(\.isHard).map(\.day))
        circumstances.testDays.formUnion(chosen.filter { $0.recipe == nil }.map(\.day))
    }

    // MARK: What it does to the rider

    private func project(_ chosen: [ChosenRide], through lastDay: Day) -> [Fitness] {
        let eve = projection.last ?? circumstances.recent.last ?? Fitness(on: firstDay.advanced(by: -1))
        return eve.days(through: lastDay) { day in
            let own = chosen.first { $0.day == day }?.load ?? circumstances.takenDays[day] ?? 0
            return own + circumstances.otherDailyLoad
        }
    }

    /// Someone who has not trained rises from nothing.
    private func risesTooFast(_ days: [Fitness]) -> Bool {
        let before = (circumstances.recent.suffix(7) + projection.suffix(7)).suffix(7).map(\.fitness)
        let padding = Array(repeating: before.first ?? 0, count: 7 - before.count)
        let series = padding + before + days.map(\.fitness)
        return zip(series, series.dropFirst(7)).contains { $1 - $0 > Self.steepestRise }
    }
}
