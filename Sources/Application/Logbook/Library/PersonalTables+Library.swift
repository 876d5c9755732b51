import Planning
import Quantities
import TrainingStore
import Workouts

package struct AddedWorkout {
    package let id: WorkoutID
    /// False if the same workout was there.
    package let isNew: Bool
}

/// Steps that several use cases share. Each is part of its caller's transaction.
extension PersonalTables {
    func libraryEntry(_ id: WorkoutID) throws -> LibraryEntry? {
        if let builtIn = LibraryEntry.builtIn(id) {
            return builtIn
        }
        return try workouts.entry(id)
    }

    func requiredLibraryEntry(_ id: WorkoutID) throws -> LibraryEntry {
        guard let entry = try libraryEntry(id) else { throw NotFound.workout }
        return entry
    }

    /// The same workout is never added twice. `ftps` are for its card.
    package func add(_ workout: Workout, ftps: SportFTPs) throws -> AddedWorkout {
        if let twin = try idOfTwin(of: workout) {
            return AddedWorkout(id: twin, isNew: false)
        }
        let id = WorkoutID.random()
        try save(workout, as: id, ftps: ftps)
        return AddedWorkout(id: id, isNew: true)
    }

    func save(_ workout: Workout, as id: WorkoutID, ftps: SportFTPs) throws {
        let card = WorkoutCard(LibraryEntry(id: id, workout: workout), ftps: ftps)
        try workouts.save(workout, card: card)
    }

    private func idOfTwin(of workout: Workout) throws -> WorkoutID? {
        let candidates = try workouts.ids(
            named: workout.name, lasting: workout.hasGoals ? nil : Timeline(workout).seconds)
        return try candidates.first { id in
            try workouts.entry(id)?.workout.isSame(as: workout) == true
        }
    }
}
