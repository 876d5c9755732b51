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
    /// These two are about the rung that the person is on. They let a phone give advice while the hub is away.
    public private(set) var wasMetLastTime = false
    public private(set) var lacksBarForNextRung = false

    /// `recentSets` are the exercise's latest, oldest first.
    public init(
        _ exercise: Exercise, plan: StrengthPlan, on day: Day, summary: ExerciseSummary?, recentSets: [LoggedSet]
    ) {
        let earlier = recentSets.filter { $0.day < day }
        let latest = StrengthSession.grouping(earlier).last { $0.sets.contains(where: \.isWorkSet) }
        assignment = plan.assignment(for: exercise)
        isNewToPerson = (summary?.daysTrained(besides: day) ?? 0) < Self.workoutsWhileNew
        recordsToBeat = summary?.records(toBeatOn: day) ?? Records()
        lastNotes = latest?.notes ?? []
        lastSets = latest?.sets.filter(\.isWorkSet) ?? []

        guard let rung = assignment.rung else { return }
        let onThisRung = plan.setsSinceLastMove(on: rung.step.ladder, among: earlier)
        wasMetLastTime = Advice.wasMetLastTime(rung, before: day, in: onThisRung)
        lacksBarForNextRung = rung.next.map { plan.lacksBar(for: $0.step) } ?? false
    }
}
