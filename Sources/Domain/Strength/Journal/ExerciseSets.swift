import Quantities

/// The sets of one exercise among those of a workout or a day.
public struct ExerciseSets: Equatable, Sendable {
    public let exercise: Exercise
    public private(set) var sets: [LoggedSet]

    /// In the order in which each exercise was begun.
    public static func grouping(_ sets: [LoggedSet]) -> [ExerciseSets] {
        var groups: [ExerciseSets] = []
        var indices: [ExerciseID: Int] = [:]
        for set in sets {
            if let index = indices[set.exercise.id] {
                groups[index].sets.append(set)
            } else {
                indices[set.exercise.id] = groups.count
                groups.append(ExerciseSets(exercise: set.exercise, sets: [set]))
            }
        }
        return groups
    }
}
