import Activities
import Quantities
import Workouts

/// The level at which a rider is offered a type of workout. It follows from their latest rides of that type.
public enum RiderLevel {
    /// One ride of a workout, and how hard it felt.
    public struct Attempt: Sendable {
        public let level: Int
        public let outcome: Verdict.Outcome
        /// From 1 to 10.
        public let effort: Int?

        public init(level: Int, outcome: Verdict.Outcome, effort: Int?) {
            self.level = level
            self.outcome = outcome
            self.effort = effort
        }

        /// It was completed, and felt easier than a hard workout should.
        public var wasEasy: Bool { outcome == .completed && effort.map { $0 <= easyEffort } == true }
    }

    public static let starting = 3
    /// The rides of so many days count.
    public static let daysCounted = 84

    private static let easyEffort = 3
    private static let veryHardEffort = 9

    /// `attempts` are oldest first.
    public static func after(_ attempts: [Attempt]) -> Int {
        // Someone whose first ride nearly went well was no beginner before it.
        let opening = attempts.first.flatMap { $0.outcome == .partly ? $0.level - 1 : nil } ?? starting
        return attempts.reduce(max(starting, opening), moved).clamped(to: Recipe.levels)
    }

    /// An easier workout that goes well takes nothing away, and nor does a harder one that goes badly.
    private static func moved(_ level: Int, by attempt: Attempt) -> Int {
        switch attempt.outcome {
        case .completed where attempt.wasEasy:
            max(level, attempt.level + 2)
        case .completed where (attempt.effort ?? 0) >= veryHardEffort:
            attempt.level
        case .completed:
            max(level, attempt.level + 1)
        case .partly:
            min(level, attempt.level)
        case .failed:
            min(level, attempt.level - 1)
        }
    }
}

extension ActivityEntry {
    /// A workout that was left in its first minutes says nothing of what the rider can do.
    public var countsTowardLevel: Bool {
        header.origin == .live && header.sport == .cycling && summary.recordedSeconds >= 600
    }
}

/// An attempt, with the ride that it was and the type of its workout.
public struct TypedAttempt: Sendable {
    public let ride: ActivityID
    public let type: WorkoutType
    public let attempt: RiderLevel.Attempt

    public init(ride: ActivityID, type: WorkoutType, attempt: RiderLevel.Attempt) {
        self.ride = ride
        self.type = type
        self.attempt = attempt
    }
}

extension TypedAttempt {
    public init(of entry: ActivityEntry, verdict: Verdict) {
        let effort = entry.header.effort
        let attempt = RiderLevel.Attempt(level: verdict.recipe.level, outcome: verdict.outcome, effort: effort)
        self.init(ride: entry.id, type: verdict.type, attempt: attempt)
    }
}
