import Logbook
import Planning
import Quantities
import Testing
import Workouts

@Suite struct LibraryTests {
    private let home: Home
    private let library: Library
    private let first: Workout
    private let second: Workout
    private let third: Workout

    init() throws {
        home = try Home()
        library = try home.logbook().library
        first = WorkoutText("- 1m 50%").workout
        second = WorkoutText("- 2m 60%").workout
        third = WorkoutText("- 3m 70%").workout
    }

    private func add(_ workout: Workout) throws -> WorkoutID {
        try library.save(SaveWorkout(workout, editedID: nil, openedRevision: nil)).id
    }

    @Test func theSameWorkoutIsAddedOnce() throws {
        #expect(try add(first) == add(first))
        #expect(try library.ownCount() == 1)
    }

    @Test func anEditOfTheNewestVersionTakesItsPlace() throws {
        let id = try add(first)
        let saved = try library.save(SaveWorkout(second, editedID: id, openedRevision: first.revision))
        #expect(saved.id == id)
        #expect(!saved.isBesideNewerVersion)
        #expect(try library.entry(id).workout == second)
    }

    @Test func anEditOfAnOlderVersionLiesBesideTheNewer() throws {
        let id = try add(first)
        _ = try library.save(SaveWorkout(second, editedID: id, openedRevision: first.revision))
        let late = try library.save(SaveWorkout(third, editedID: id, openedRevision: first.revision))
        #expect(late.isBesideNewerVersion)
        #expect(try library.entry(id).workout == second)
        #expect(try library.entry(late.id).workout == third)
    }

    @Test func anEditOfABuiltInWorkoutBecomesOnesOwn() throws {
        let builtIn = LibraryEntry.builtIn[0]
        let saved = try library.save(SaveWorkout(first, editedID: builtIn.id, openedRevision: nil))
        #expect(try library.entry(saved.id).workout == first)
        #expect(try library.entry(builtIn.id).workout == builtIn.workout)
    }

    @Test func anEditOfADeletedWorkoutLosesNeither() throws {
        let id = try add(first)
        try library.setDeleted(true, id)
        let saved = try library.save(SaveWorkout(second, editedID: id, openedRevision: first.revision))
        try library.setDeleted(false, id)
        #expect(try library.entry(id).workout == first)
        #expect(try library.entry(saved.id).workout == second)
    }

    @Test func someoneElseCanNeitherSeeNorChangeNorDeleteIt() throws {
        let id = try add(first)
        let other = try home.logbook("Anna").library
        #expect(throws: NotFound.workout) { try other.entry(id) }
        _ = try other.save(SaveWorkout(second, editedID: id, openedRevision: nil))
        try other.setDeleted(true, id)
        #expect(try library.entry(id).workout == first)
    }
}
