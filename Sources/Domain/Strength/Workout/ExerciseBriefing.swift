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
    /// The rest lets a phone give advice while the hub is away. These are its rungs, if the person is on its step or
    /// could move up to it next.
    public private(set) var rungsWithinReach: [Rung] = []
    /// The person's own level, if they met it last time.
    public private(set) var levelMetLastTime: Level?
    public let hasBar: Bool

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
        hasBar = plan.hasBar

        guard let step = exercise.step else { return }
        let rung = plan.rung(step.ladder)
        if (0...1).contains(step.number - rung.step.number) {
            rungsWithinReach = Level.allCases.map { Rung(step, $0) }
        }
        if Advice.wasMetLastTime(rung, before: day, in: plan.setsSinceLastMove(on: step.ladder, among: earlier)) {
            levelMetLastTime = rung.level
        }
    }
}
