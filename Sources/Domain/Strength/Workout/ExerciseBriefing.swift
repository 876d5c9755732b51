import Quantities

/// What a person wants to know of an exercise as they begin it on one day.
public struct ExerciseBriefing: Sendable {
    /// The first so many workouts of an exercise show its cautions unasked.
    private static let workoutsWhileNew = 3

    /// As it would join a workout.
    public let assignment: Assignment
    public let isNewToPerson: Bool
    public let recordsToBeat: Records
    /// The work sets of the latest workout on an earlier day.
    public let lastSets: [LoggedSet]
    public let lastNotes: [String]

    /// `recentSets` are the exercise's latest, oldest first.
    public init(_ assignment: Assignment, on day: Day, summary: ExerciseSummary?, recentSets: [LoggedSet]) {
        let earlier = StrengthSession.grouping(recentSets.filter { $0.day < day })
        let latest = earlier.last { $0.sets.contains(where: \.isWorkSet) }
        self.assignment = assignment
        isNewToPerson = (summary?.daysTrained(besides: day) ?? 0) < Self.workoutsWhileNew
        recordsToBeat = summary?.records(toBeatOn: day) ?? Records()
        lastNotes = latest?.notes ?? []
        lastSets = latest?.sets.filter(\.isWorkSet) ?? []
    }
}
