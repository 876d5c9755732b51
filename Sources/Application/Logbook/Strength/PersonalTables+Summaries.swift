import Quantities
import Strength
import TrainingStore

/// A summary that is not stored is worked out from the sets, so the stored ones only save time.
extension PersonalTables {
    /// Of every exercise that has sets.
    func summaries() throws -> [ExerciseID: ExerciseSummary] {
        try exerciseSummaries.summaries { try ExerciseSummary(sets.sets(of: $0)) }
    }

    /// Nil if it has no sets.
    func summary(of exercise: ExerciseID) throws -> ExerciseSummary? {
        try exerciseSummaries.summary(of: exercise) ?? ExerciseSummary(sets.sets(of: exercise))
    }

    func trend(of exercise: ExerciseID) throws -> ExerciseTrend {
        try exerciseSummaries.trend(of: exercise) ?? ExerciseTrend(sets.sets(of: exercise))
    }

    package func summariseChangedExercises() throws {
        for exercise in try exerciseSummaries.outdated() {
            let itsSets = try sets.sets(of: exercise)
            if let summary = ExerciseSummary(itsSets) {
                try exerciseSummaries.save(summary, ExerciseTrend(itsSets), of: exercise)
            } else {
                try exerciseSummaries.remove(exercise)
            }
        }
    }
}
