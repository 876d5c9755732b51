import TrainingStore

/// How much went into a backup, or came back from one.
public struct BackupSummary: Sendable {
    public let activities: Int
    public let sets: Int
    public let workouts: Int
    /// Routes and cities.
    public let courses: Int
    public let warnings: [String]

    init(_ holdings: Holdings, warnings: [String] = []) {
        activities = holdings.activities
        sets = holdings.sets
        workouts = holdings.workouts
        courses = holdings.courses
        self.warnings = warnings
    }
}
