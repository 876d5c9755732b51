import Quantities

/// The workout under way. Its coded form is stored.
public struct OpenWorkout: Equatable, Sendable {
    private static let secondsOpen = 8 * secondsPerHour

    /// The day that its sets belong to, also past midnight.
    public let day: Day
    /// Unix time.
    public let startedAt: Int
    private let exercises: [String]
    private let levels: [Level]

    public init(day: Day, startedAt: Int, rungs: [Rung]) {
        self.day = day
        self.startedAt = startedAt
        exercises = rungs.map(\.step.id)
        levels = rungs.map(\.level)
    }

    /// As they stood at the start, so that moving up never changes a workout in the middle.
    public var rungs: [Rung] {
        zip(exercises, levels).compactMap { id, level in
            guard let step = LadderStep(id: id) else { return nil }
            return Rung(step, level)
        }
    }

    /// The same workout, with those of the ladders that it lacks at its end.
    public func adding(_ more: [Rung]) -> OpenWorkout {
        let ladders = rungs.map(\.step.ladder)
        let added = more.filter { !ladders.contains($0.step.ladder) }
        return OpenWorkout(day: day, startedAt: startedAt, rungs: rungs + added)
    }

    /// `sets` are those of its day.
    public func hasBegun(with sets: [LoggedSet]) -> Bool {
        let exercises = rungs.map(\.step)
        return sets.contains { set in exercises.contains { $0 == set.step } }
    }

    /// A workout that nobody finishes lapses after eight hours. The time is Unix time.
    public func isOpen(at time: Int) -> Bool {
        time - startedAt < Self.secondsOpen
    }
}
