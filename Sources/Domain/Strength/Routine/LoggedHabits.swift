import Quantities

/// What a person's sets say of where they stand and how they train, so that a first plan can start from there.
public struct LoggedHabits: Sendable {
    /// The workouts of so many days up to the latest make up their week.
    public static let daysOfRoutine = 28

    /// A step that was last done longer than this before the latest workout says little of today.
    private static let daysOfStanding = 180

    /// The hardest step of each ladder on which a level has been met.
    public let rungs: [Ladder: Rung]
    /// Nil if there are no work sets.
    public let preset: RoutinePreset?

    /// `recentSets` are those of the last `daysOfRoutine`.
    public init(summaries: [ExerciseID: ExerciseSummary], recentSets: [LoggedSet]) {
        rungs = Self.rungs(in: summaries)
        let routines = Self.routines(in: StrengthSession.grouping(recentSets.filter(\.isWorkSet)))
        let titles = routines.map(\.title).joined(separator: " · ")
        let preset = RoutinePreset(id: "as-logged", name: "As in my last workouts", summary: titles, routines: routines)
        self.preset = routines.isEmpty ? nil : preset
    }

    /// Where the person is known to stand: as their plan has it, or with none as their sets say.
    public func rungs(beside plan: StrengthPlan?) -> [Ladder: Rung] {
        guard let plan else { return rungs }
        return Dictionary(uniqueKeysWithValues: Ladder.allCases.map { ($0, plan.rung($0)) })
    }

    private static func rungs(in summaries: [ExerciseID: ExerciseSummary]) -> [Ladder: Rung] {
        guard let latest = summaries.values.map(\.lastDay).max() else { return [:] }
        var rungs: [Ladder: Rung] = [:]
        for step in LadderStep.all {
            guard let summary = summaries[step.exercise.id], let level = summary.highestLevelMet else { continue }
            if summary.lastDay.distance(to: latest) <= daysOfStanding {
                rungs[step.ladder] = Rung(step, level)
            }
        }
        return rungs
    }

    /// One for each name of a workout, or for each weekday of those that have none, as it was last done.
    private static func routines(in sessions: [StrengthSession]) -> [Routine] {
        let groups = Dictionary(grouping: sessions) { $0.name ?? $0.day.weekday.name }
        let ordered = groups.sorted { $0.key < $1.key }.map(\.value)
        return ordered.enumerated().compactMap { index, group in
            guard let latest = group.last else { return nil }
            var routine = Routine(
                id: RoutineID(rawValue: "logged-\(index)"),
                name: latest.name ?? "",
                weekdays: group.map(\.day.weekday),
                slots: ExerciseSets.grouping(latest.sets).prefix(Routine.mostSlots).map(slot)
            )
            routine.lastDone = latest.day
            return routine
        }
    }

    /// It asks for the lightest weight of last time, so that the same workout again meets it.
    private static func slot(for group: ExerciseSets) -> Routine.Slot {
        let sets = group.sets.count { $0.side != .left }.clamped(to: Goal.setLimits)
        let kilograms = group.sets.map(\.kilograms).min().flatMap { $0 == 0 ? nil : $0 }
        let goal = group.sets.map(\.amount).extent.map { Goal(sets: sets, amounts: $0, kilograms: kilograms) }
        return Routine.Slot(.exercise(group.exercise.id), goal: goal)
    }
}
