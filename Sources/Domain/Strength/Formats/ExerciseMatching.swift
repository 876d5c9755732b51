import Quantities

extension [LoggedSet] {
    /// Gives each set that is on no ladder yet the exercise that all the sets of its name point to: a step of that
    /// name if `joinsLadders`, or else an exercise of the person's own that is measured as they are.
    func withExercisesWorkedOut(joinsLadders: Bool) -> [LoggedSet] {
        let groups = ExerciseSets.grouping(filter { $0.step == nil })
        let exercises = Dictionary(
            uniqueKeysWithValues: groups.map { group in
                let step = joinsLadders ? group.matchingStep : nil
                return (group.exercise.id, step?.exercise ?? group.ownExercise)
            }
        )
        return map { set in
            var identified = set
            identified.exercise = exercises[set.exercise.id] ?? set.exercise
            return identified
        }
    }
}

extension ExerciseSets {
    fileprivate var matchingStep: LadderStep? {
        guard let step = LadderStep(withOrWithoutWeight: exercise.ownName) else { return nil }
        let hasItsMeasure = sets.contains { step.isHold ? $0.seconds != nil : $0.reps != nil }
        return hasItsMeasure ? step : nil
    }

    fileprivate var ownExercise: Exercise {
        let setsWithReps = sets.count { $0.reps != nil }
        let setsWithTime = sets.count { $0.seconds != nil }
        return Exercise(
            ownName: exercise.ownName,
            isTimed: setsWithTime > setsWithReps,
            isPerSide: sets.contains { $0.side != nil }
        )
    }
}
