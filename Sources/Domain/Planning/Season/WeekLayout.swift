import Quantities
import Workouts

/// A ride that the planner has chosen.
public struct ChosenRide: Equatable, Sendable {
    static let testMinutes = 40

    public let day: Day
    /// Nil for the ramp test.
    public let recipe: Recipe?

    public var workoutID: WorkoutID { recipe?.id ?? LibraryEntry.id(ofBuiltIn: "Ramp Test") }
    public var minutes: Int { recipe?.minutes ?? Self.testMinutes }
    public var load: Double { recipe?.load ?? FTPTest.ramp.usualLoad }
    public var isHard: Bool { recipe?.family.type.isHard ?? true }
}

/// Spreads one week's minutes over the rider's days. It always lays the whole week, so that leaving a day out
/// afterwards adds nothing to the others.
struct WeekLayout {
    private enum Role: Equatable {
        case long
        case key(Family)
        case test
        case easy

        /// Its part of the week's time.
        var weight: Double { self == .long ? 1.7 : 1 }
    }

    /// A week with less for each day has fewer days.
    private static let usualLeastMinutes = 30
    private static let daysOfRestBeforeEvent = 2
    private static let mostHardDays = 2
    private static let mostMinutesAfterIllness = 45
    private static let easyLevel = 2
    private static let highestEnduranceLevel = 6

    let goal: PlanGoal
    let week: PlanWeek
    let circumstances: Circumstances
    /// By how many levels the key rides lie above the rider's present ones.
    let levelsGained: Int
    /// A test is laid on a day from this one on. Nil if none is due.
    let firstDayForTest: Day?

    func rides(minutes: Int) -> [ChosenRide] {
        guard minutes >= Recipe.minuteLimits.lowerBound else { return [] }
        let count = (minutes / Self.usualLeastMinutes).clamped(to: 1...goal.weekdays.count)
        let days = Array(daysByImportance.prefix(count))
        let roles = roles(of: days)
        // What a test leaves of its share is not added to the other rides.
        let usual = Self.share(minutes, among: roles.map { $0 == .test ? .easy : $0 })
        let lengths = zip(usual, Self.share(minutes, among: roles)).map(min)
        return days.indices
            .map { ChosenRide(day: days[$0], recipe: recipe(for: roles[$0], minutes: lengths[$0], on: days[$0])) }
            .sorted { $0.day < $1.day }
    }

    /// The long day, and then always the one that is furthest from those before it.
    private var daysByImportance: [Day] {
        var left = week.days.filter { goal.weekdays.contains($0.weekday) }
        var ordered = left.filter { $0.weekday == goal.longDay }
        left.removeAll(where: ordered.contains)

        func room(around day: Day) -> Int {
            ordered.map { abs($0.distance(to: day)) }.map { min($0, 7 - $0) }.min() ?? 0
        }
        while let next = left.max(by: { room(around: $0) < room(around: $1) }) {
            ordered.append(next)
            left.removeAll { $0 == next }
        }
        return ordered
    }

    /// The families of the week's hard rides.
    private var keyFamilies: [Family] {
        switch (week.phase, goal.aim) {
        case (.easy, _): []
        case (.base, _): [.sweetSpot, .tempo]
        case (.build, .fitness): [.threshold, .vo2Max]
        case (.build, .longRide): [.threshold, .sweetSpot]
        case (.build, .race): [.thirtyThirty, .overUnder]
        case (.build, .climb): [.threshold, .overUnder]
        case (.taper, .race): [.vo2Max]
        case (.taper, _): [.threshold]
        }
    }

    /// The test takes the place of the first key ride. If no day is fit for that ride, it becomes tempo.
    private func roles(of days: [Day]) -> [Role] {
        var roles: [Role] = days.indices.map { $0 == 0 && week.phase != .taper ? .long : .easy }
        var around = circumstances
        for (number, family) in keyFamilies.enumerated() {
            let free = days.indices.filter { roles[$0] == .easy && !isJustBeforeEvent(days[$0]) }
            let fit = free.filter { around.allowsHardRide(on: days[$0]) && hasRoom(for: days[$0], among: around) }
            let testIndex = number == 0 ? fit.first { isOpenForTest(days[$0]) } : nil
            if let index = testIndex ?? fit.first {
                roles[index] = testIndex == nil ? .key(family) : .test
                around.hardDays.insert(days[index])
            } else if number == 0, let index = free.first {
                roles[index] = .key(.tempo)
            }
        }
        return roles
    }

    /// Hard days that the week has already count, whoever laid them.
    private func hasRoom(for day: Day, among around: Circumstances) -> Bool {
        around.hardDays.union([day]).count(where: week.days.contains) <= Self.mostHardDays
    }

    private func isOpenForTest(_ day: Day) -> Bool {
        firstDayForTest.map { day >= $0 } == true && circumstances.takenDays[day] == nil
    }

    private func isJustBeforeEvent(_ day: Day) -> Bool {
        goal.eventDay.map { day.distance(to: $0) <= Self.daysOfRestBeforeEvent } ?? false
    }

    /// Each further five minutes go to the ride that has least for its weight.
    private static func share(_ minutes: Int, among roles: [Role]) -> [Int] {
        var lengths = roles.map { $0 == .test ? ChosenRide.testMinutes : Recipe.minuteLimits.lowerBound }
        for _ in stride(from: lengths.reduce(0, +) + Recipe.minuteStep, through: minutes, by: Recipe.minuteStep) {
            let open = roles.indices.filter { roles[$0] != .test && lengths[$0] < Recipe.minuteLimits.upperBound }
            let next = open.min { Double(lengths[$0]) / roles[$0].weight < Double(lengths[$1]) / roles[$1].weight }
            guard let next else { break }
            lengths[next] += Recipe.minuteStep
        }
        return lengths
    }

    private func recipe(for role: Role, minutes: Int, on day: Day) -> Recipe? {
        guard !circumstances.gentleDays.contains(day) else {
            return Recipe(.endurance, minutes: min(minutes, Self.mostMinutesAfterIllness), level: Self.easyLevel)
        }
        let isResting = week.phase == .easy || week.phase == .taper
        switch role {
        case .test:
            return nil
        case .key(let family):
            let level = circumstances.level(in: family.type) + levelsGained
            return Recipe(family, minutes: minutes, level: isResting ? min(level, Self.easyLevel) : level)
        case .long where !isResting:
            let level = min(circumstances.level(in: .endurance) + levelsGained, Self.highestEnduranceLevel)
            return Recipe(.endurance, minutes: minutes, level: level)
        case .long, .easy:
            return Recipe(.endurance, minutes: minutes, level: Self.easyLevel)
        }
    }
}
