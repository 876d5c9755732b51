import Activities
import Physiology
import Planning
import Quantities
import Workouts

/// Sixteen weeks to an event, ridden day by day by someone who opens the app each morning.
struct SimulatedSeason {
    enum Rider: String, CaseIterable {
        case doesEverything, missesAThird, failsHardDays, isIllForTenDays
    }

    static let illness = Diary.day(38)...Diary.day(47)

    private(set) var plan: CoachedPlan
    private(set) var calendar: [PlannedRide]
    private(set) var activities: [ActivityEntry] = []
    /// Each with the day on which it was made.
    private(set) var swaps: [(today: Day, swap: CoachedPlan.Swap)] = []
    let firstLaid: [ChosenRide]
    private var attempts: [TypedAttempt] = []

    init(_ rider: Rider) throws {
        let goal = try PlanGoal(
            aim: .race, eventDay: Diary.day(111), weekdays: [.tuesday, .thursday, .saturday, .sunday], hours: 7,
            firstDay: Diary.day(0))
        activities = stride(from: -120, to: 0, by: 2).map { Self.activity(on: Diary.day($0), minutes: 60, load: 60) }
        let history = TrainingDiary(today: goal.firstDay, sessions: activities.map(Diary.session))
        let planner = try history.planner(for: goal)
        firstLaid = planner.rides
        plan = CoachedPlan(id: "plan", goal: goal, weekMinutes: planner.weekMinutes)
        calendar = firstLaid.map { Self.planned($0.workoutID, on: $0.day) }

        var random = SeededRandom(seed: 7)
        for day in goal.days {
            if rider == .isIllForTenDays, day == Self.illness.lowerBound {
                try plan.timeOff.append(.init(from: day, to: Self.illness.upperBound, isIllness: true))
            }
            mend(on: day)
            guard let ride = calendar.first(where: { $0.day == day }) else { continue }
            if rider != .missesAThird || Int.random(in: 0..<3, using: &random) > 0 {
                self.ride(ride, failsIfHard: rider == .failsHardDays)
            }
        }
    }

    var fitness: [Fitness] { activities.map(Diary.session).fitness(through: Diary.day(111)) }

    /// What each week came to ask for, against its size as first laid.
    var plannedWeeks: [(minutes: Int, firstMinutes: Int, hardRides: Int)] {
        zip(plan.goal.weeks, plan.weekMinutes).map { week, firstMinutes in
            let recipes = recipes(in: week.days)
            return (recipes.map(\.minutes).reduce(0, +), firstMinutes, recipes.count { $0.family.type.isHard })
        }
    }

    func recipes(in days: ClosedRange<Day>) -> [Recipe] {
        calendar.sorted { $0.day < $1.day }.filter { days.contains($0.day) }.compactMap { Recipe(id: $0.workoutID) }
    }

    private mutating func mend(on today: Day) {
        var diary = TrainingDiary(today: today, sessions: activities.map(Diary.session))
        let shown = calendar.filter { $0.day.distance(to: today) <= CoachedPlan.daysOfLoss }
        diary.calendar = CalendarEntry.all(of: shown, activities: activities.suffix(30), workout: LibraryEntry.builtIn)
        diary.attempts = attempts

        for swap in plan.mend(by: diary) {
            calendar.removeAll { $0.day == swap.day }
            calendar += swap.after.map { [Self.planned($0, on: swap.day)] } ?? []
            swaps.append((today, swap))
        }
        plan.change = nil
    }

    private mutating func ride(_ ride: PlannedRide, failsIfHard: Bool) {
        guard let recipe = Recipe(id: ride.workoutID) else {
            activities.append(Self.activity(on: ride.day, minutes: 28, load: 45, workout: ride.workoutID))
            return
        }
        let fails = failsIfHard && recipe.family.type.isHard
        let activity = Self.activity(
            on: ride.day, minutes: recipe.minutes, load: recipe.load * (fails ? 0.8 : 1), workout: recipe.id)
        activities.append(activity)
        let attempt = RiderLevel.Attempt(level: recipe.level, outcome: fails ? .failed : .completed, effort: nil)
        attempts.append(TypedAttempt(ride: activity.id, type: recipe.family.type, attempt: attempt))
    }

    private static func planned(_ workout: WorkoutID, on day: Day) -> PlannedRide {
        PlannedRide(
            id: PlannedRideID(rawValue: day.iso), day: day, workoutID: workout, source: .trainingPlan, series: "plan")
    }

    private static func activity(on day: Day, minutes: Int, load: Double, workout: WorkoutID? = nil) -> ActivityEntry {
        var header = Diary.header(at: LocalTime(unixTime: day.number * 86_400 + 43_200, utcOffset: 0))
        header.id = ActivityID(rawValue: day.iso)
        var summary = Summary(recordedSeconds: minutes * 60)
        summary.powerSeconds = minutes * 60
        summary.maxPower = 300
        summary.stress = load
        return ActivityEntry(header: header, workoutID: workout, elapsedSeconds: minutes * 60, summary: summary)
    }
}
