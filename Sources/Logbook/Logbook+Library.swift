import Quantities
import TextFormats
import TrainingStore
import Workouts

public struct LibraryEntry: Sendable {
    public let id: String
    public let workout: Workout

    static let builtIn = Workout.builtIn.map { LibraryEntry(id: "built-in-" + $0.name.slug, workout: $0) }

    public var isBuiltIn: Bool { id.hasPrefix("built-in-") }
}

extension Logbook {
    public func library() throws -> [LibraryEntry] {
        try store.workouts(for: person.id).map(LibraryEntry.init) + LibraryEntry.builtIn
    }

    public func libraryEntry(_ id: String) throws -> LibraryEntry? {
        try LibraryEntry.builtIn.first { $0.id == id }
            ?? store.workout(id, for: person.id).map { LibraryEntry(id: id, workout: $0) }
    }

    /// The very same workout is never added twice.
    public func add(_ workout: Workout) throws -> (id: String, isNew: Bool) {
        let fresh = randomID()
        let id = try store.add(workout, id: fresh, for: person.id)
        return (id, id == fresh)
    }
}
