import Quantities

/// All that it takes to make one of our workouts to measure.
public struct Recipe: Hashable, Sendable {
    public static let minuteLimits = 20...180
    public static let minuteStep = 5
    public static let levels = 1...10

    public static let all: [Recipe] = Family.allCases.flatMap { family in
        stride(from: minuteLimits.lowerBound, through: minuteLimits.upperBound, by: minuteStep).flatMap { minutes in
            levels.map { Recipe(family, minutes: minutes, level: $0) }
        }
    }

    private static let byID = Dictionary(uniqueKeysWithValues: all.map { ($0.id, $0) })
    /// A planner weighs thousands.
    private static let loads = Dictionary(
        uniqueKeysWithValues: all.map { ($0, Timeline($0.workout).estimatedLoad(ftp: anyFTP)) })
    /// Each workout in a list is compared with all levels of a family, to find its own.
    private static let strains = Dictionary(
        uniqueKeysWithValues: all.map { ($0, MainWork(of: Timeline($0.workout), ftp: anyFTP).strain) })
    /// The steps by which "shorter" and "longer" go.
    private static let usualMinutes = [20, 30, 45, 60, 75, 90, 120, 150, 180]

    public let family: Family
    public let minutes: Int
    public let level: Int

    /// The nearest that there is.
    public init(_ family: Family, minutes: Int, level: Int) {
        let steps = Int(rounding: Double(minutes.clamped(to: Self.minuteLimits)) / Double(Self.minuteStep))
        self.family = family
        self.minutes = steps * Self.minuteStep
        self.level = level.clamped(to: Self.levels)
    }

    /// Nil for any other workout's.
    public init?(id: WorkoutID) {
        guard let known = Self.byID[id] else { return nil }
        self = known
    }

    /// The one of its type and length whose main work is most like its own. Nil for a test.
    public init?(like workout: Workout, ftp: Watts) {
        let timeline = Timeline(workout.timed(ftp: ftp))
        let work = MainWork(of: timeline, ftp: ftp, isTest: workout.test != nil)
        guard let family = Family(work.type) else { return nil }
        let minutes = Int(rounding: timeline.seconds / 60)
        let candidates = Self.levels.map { Recipe(family, minutes: minutes, level: $0) }
        let gaps = candidates.map { abs(Self.strains[$0, default: 0] - work.strain) }
        guard let nearest = zip(candidates, gaps).min(by: { $0.1 < $1.1 }) else { return nil }
        self = nearest.0
    }

    /// Its targets are shares of FTP, so any will do for judging it.
    private static var anyFTP: Watts { Watts(250) }

    /// Calendars and histories hold it, so it never changes.
    public var id: WorkoutID { WorkoutID(rawValue: "made-\(family.rawValue)-\(minutes)-\(level)") }

    public var workout: Workout { WorkoutMaker(self).workout }

    /// About its TSS.
    public var load: Double { Self.loads[self] ?? 0 }

    // Each of these is nil at the limit.

    public var shorter: Recipe? {
        Self.usualMinutes.last { $0 < minutes }.map { Recipe(family, minutes: $0, level: level) }
    }

    public var longer: Recipe? {
        Self.usualMinutes.first { $0 > minutes }.map { Recipe(family, minutes: $0, level: level) }
    }

    public var easier: Recipe? { atLevel(level - 1) }

    public var harder: Recipe? { atLevel(level + 1) }

    private func atLevel(_ other: Int) -> Recipe? {
        Self.levels.contains(other) ? Recipe(family, minutes: minutes, level: other) : nil
    }
}
