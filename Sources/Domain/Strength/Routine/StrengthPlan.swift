import Quantities

/// A person's week and their place on each ladder. Its coded form is stored.
public struct StrengthPlan: Equatable, Codable, Sendable {
    private struct Place: Equatable, Codable {
        let step: Int
        let level: Level
    }

    /// The workout under way. It keeps its day past midnight.
    public struct OpenWorkout: Equatable, Codable, Sendable {
        public let day: Day
        public let startedAt: Int
        /// As they stood at the start, so that moving up never changes a workout in the middle.
        let exercises: [String]
        let levels: [Level]

        public var rungs: [Rung] {
            zip(exercises, levels).compactMap { id, level in Exercise(id: id).map { Rung($0, level) } }
        }
    }

    private static let secondsOpen = 8 * 3600

    public var hasBar: Bool
    public var restSeconds = 90
    private var days: [Weekday: [Ladder]] = [:]
    /// One for each ladder, so a change holds on every day of the week.
    private var places: [Ladder: Place] = [:]
    private var open: OpenWorkout?

    public init(routine: Routine, hasBar: Bool) {
        self.hasBar = hasBar
        for (day, ladders) in routine.days { self[day] = ladders }
    }

    /// Each ladder at most once.
    public subscript(day: Weekday) -> [Ladder] {
        get { days[day] ?? [] }
        set { days[day] = newValue.reduce(into: []) { if !$0.contains($1) { $0.append($1) } } }
    }

    public func rung(_ ladder: Ladder) -> Rung {
        Rung(Exercise(ladder, step: places[ladder]?.step ?? 1), places[ladder]?.level ?? .beginner)
    }

    /// The rung that a day's sets were done on, which after moving up is no longer the present one.
    public func rung(_ ladder: Ladder, asWorkedIn sets: [LoggedSet]) -> Rung {
        let present = rung(ladder)
        let exercise =
            ladder.exercises.last { done in sets.contains { $0.exercise == done && !$0.isWarmUp } } ?? present.exercise
        let level = Level.allCases.last {
            Rung(exercise, $0).isMet(by: sets) && (exercise != present.exercise || $0 <= present.level)
        }
        return Rung(exercise, level ?? (exercise == present.exercise ? present.level : .beginner))
    }

    public mutating func move(to rung: Rung) {
        places[rung.exercise.ladder] = Place(step: rung.exercise.step, level: rung.level)
    }

    public func openWorkout(at time: Int) -> OpenWorkout? {
        open.flatMap { time - $0.startedAt < Self.secondsOpen ? $0 : nil }
    }

    public mutating func start(_ rungs: [Rung], on day: Day, at time: Int) {
        open = OpenWorkout(day: day, startedAt: time, exercises: rungs.map(\.exercise.id), levels: rungs.map(\.level))
    }

    public mutating func finishWorkout() { open = nil }

    /// The first training day after this one.
    public func nextDay(after day: Day) -> Day? { (1...7).map(day.advanced).first { !self[$0.weekday].isEmpty } }
}
