import TrainingStore

/// How much went into a backup, or came back from one.
public struct BackupSummary: Sendable {
    public let activities: Int
    public let sets: Int
    public let workouts: Int
    /// Routes and cities.
    public let courses: Int
    /// Those whose samples were damaged.
    public let mendedRides: Int
    public let warnings: [String]

    init(_ holdings: Holdings, mendedRides: Int = 0, warnings: [String] = []) {
        activities = holdings.activities
        sets = holdings.sets
        workouts = holdings.workouts
        courses = holdings.courses
        self.mendedRides = mendedRides
        self.warnings = warnings
    }
}
