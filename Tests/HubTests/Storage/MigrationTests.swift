import Activities
import LiveRide
@_spi(Storage) import Logbook
import People
import Planning
import Quantities
import Riding
import Seams
import Strength
import TestSupport
import Testing
import Workouts

@testable import TrainingStore

/// From the folder that the first release wrote.
@Suite struct MigrationTests {
    private let old: Release1Folder

    init() throws {
        old = try Release1Folder()
    }

    @Test func idsKeepTheirValues() throws {
        let home = try old.open()
        let logbook = try home.logbook()
        let activities = ["sphwiqituxfr", "am8veksy2q3y", "845bwiifx573", "2y6fi9wmntej", "qiudfe6e3c4r"]
        let sets = ["20813-1cl478h1ob4fs-1", "a6egdkrbuy7t", "vigujsfpsixr", "rbz5qt7t6bcd"]
        let planned = ["5iaawppusi9e", "ywhi4yzausx2", "4utanezfd9w5", "icc795ymkr6u"]

        #expect(try home.household.people().map(\.id.rawValue) == [1, 2])
        #expect(try home.household.people().map(\.uid) == [Release1Folder.firstUID, Release1Folder.secondUID])
        #expect(try logbook.history.activities().map(\.id.rawValue) == activities)
        #expect(try logbook.strength.allSets().map(\.id.rawValue) == sets)
        #expect(try logbook.read { try $0.plannedRides.all() }.map(\.id.rawValue) == planned)
        #expect(try logbook.read { try $0.courses.cards() }.map(\.id) == ["c1jhzy2qvs0dk5", "r3lhh0vrm0ngpv"])
        #expect(try logbook.library.isFavourite("f3fgap58sn2y"))
    }

    @Test func aWorkoutIsRewrittenAndStillKnownAsTheSame() throws {
        let logbook = try old.open().logbook()
        let workout = try logbook.library.entry("f3fgap58sn2y").workout
        let saved = try logbook.library.save(SaveWorkout(workout, editedID: nil, openedRevision: nil))
        #expect(saved.id == "f3fgap58sn2y")
        #expect(try logbook.history.detail("845bwiifx573").workout == workout)
    }

    @Test func aSetKeepsEveryDetail() throws {
        let json = """
            {"distance":1.5,"distanceUnit":"km","effort":8.5,"note":"Slow","weight":40,"weightUnit":"lbs",\
            "workout":"Legs","workoutSeconds":1200}
            """
        try old.folder.database().run("UPDATE logged_set SET details = \(json) WHERE id = 'a6egdkrbuy7t'")
        #expect(try old.open().logbook().strength.set("a6egdkrbuy7t").details == .example)
    }

    @Test func aSetWhoseDetailsCannotBeReadIsKeptAndSoAreThey() throws {
        try old.folder.database().run("UPDATE logged_set SET details = '{broken' WHERE id = 'a6egdkrbuy7t'")
        let home = try old.open()
        #expect(try home.logbook().strength.allSets().map(\.reps) == [8, 10, 8, 6])
        #expect(try home.household.store.writer.hasRow("SELECT 1 FROM logged_set WHERE details = '{broken'"))
    }

    @Test func everyImportedSetGetsAnExerciseWithItsRecords() throws {
        try old.folder.database().run(
            """
            INSERT INTO logged_set (person, id, day, written_name, reps, seconds, is_warm_up, details) VALUES
                (2, 'a', 100, 'Pull Up', 5, NULL, 0, '{"weight":10}'), (2, 'b', 100, 'Dead Hang', NULL, 40, 0, NULL),
                (2, 'c', 101, 'dead hang', NULL, 50, 0, NULL)
            """
        )
        let strength = try old.open().logbook("Sample").strength
        let summaries = try strength.exercises.listing().summaries
        #expect(summaries["pull-up-5"]?.records.bests.map(\.kilograms) == [10])
        #expect(try summaries[strength.exercises.exercise(named: "Dead hang").id]?.records.bests.map(\.amount) == [50])
    }

    @Test func eachPlannedRideGetsItsSource() throws {
        try old.folder.database().run(
            """
            INSERT INTO planned_ride (id, person, day, workout_id, series) VALUES
                ('alone', 2, 20001, 'built-in-a', NULL),
                ('weekly-1', 2, 20002, 'built-in-a', 'weekly'), ('weekly-2', 2, 20003, 'built-in-a', 'weekly'),
                ('plan-1', 2, 20004, 'built-in-a', 'plan'), ('plan-2', 2, 20005, 'built-in-b', 'plan'),
                ('mixed-1', 2, 20006, 'built-in-a', 'mixed'), ('mixed-2', 2, 20007, 'own', 'mixed'),
                ('icu-71-2027-01-02', 2, 20830, 'own', 'intervals.icu')
            """
        )
        let rides = try old.open().logbook("Sample").read { try $0.plannedRides.all() }
        let serviceDay = try #require(Day(year: 2027, month: 1, day: 2))
        let sources: [PlannedRide.Source] = [
            .rider, .rider, .rider, .trainingPlan, .trainingPlan, .rider, .rider, .intervals(day: serviceDay),
        ]
        #expect(rides.map(\.source) == sources)
        #expect(rides.last?.day.number == 20_830)
    }

    @Test func anUnfinishedRideComesBackAndGoesOn() throws {
        let home = try old.open()
        let hub = try home.hub()
        let saved = try #require(try hub.recover().first)
        #expect(saved.ticket.rider == RideTicket.Rider(uid: Release1Folder.firstUID, name: "Me"))
        #expect(saved.ticket.origin == .simulated)
        #expect(saved.ticket.workoutID == "f3fgap58sn2y")
        #expect(saved.ticket.courseID == "c1jhzy2qvs0dk5")
        #expect(saved.ticket.ftp == Watts(240))
        #expect(saved.ticket.weightKilograms == 70.4)
        #expect(saved.recording.count > 70)

        try hub.restore(saved)
        try hub.send(.resume)
        hub.pass(seconds: 30)
        try hub.send(.finish)
        hub.waitUntilFiled()
        let finished = try home.logbook().history.activity(saved.ticket.id).recording
        #expect(finished.samples.starts(with: saved.recording.samples))
        #expect(finished.count > saved.recording.count + 20)
        #expect(home.log.all == [])
    }

    @Test func keysAndTheRideStayWithTheirPerson() throws {
        try old.shareOutKeysAndRide()
        let home = try old.open()
        try home.expectKeysAndRideAsSharedOut()
        #expect(try home.household.secrets().key(.intervals, of: Release1Folder.secondUID)?.since == 200)
        #expect(try Screens(of: home.household).screen(withToken: "example", overHTTPS: false) == "mjftzhaem9wj")
    }

    @Test func openingAgainMigratesNothing() throws {
        try old.shareOutKeysAndRide()
        let people = try old.open().household.people()
        let home = try old.open()
        #expect(try home.household.people() == people)
        #expect(try old.folder.fileNames(beginningWith: "paincave.sqlite.version-1-").count == 1)
        #expect(try old.folder.fileNames(beginningWith: "secrets.sqlite.version") == [])
        try home.expectKeysAndRideAsSharedOut()
    }

    @Test(arguments: [false, true])
    func aMigrationThatStoppedBetweenTheFilesGoesOn(afterSecrets: Bool) throws {
        try old.shareOutKeysAndRide()
        let unreadable = UnreadableRecords(log: LogLines().log)
        _ = try Store(old.folder.data, unreadable: unreadable)
        if afterSecrets {
            _ = try Secrets(old.folder.data, unreadable: unreadable)
        }
        #expect(try old.folder.database("live.sqlite").version(knownUpTo: 2) == 1)
        try old.open().expectKeysAndRideAsSharedOut()
    }

    @Test func aKeyOfNobodyIsDroppedAndNotLeftToTheNextPerson() throws {
        try old.folder.database("secrets.sqlite").run("INSERT INTO key VALUES (3, 'intervals', 'stray', 100)")
        let home = try old.open()
        let third = try home.logbook("Third").person
        #expect(third.id.rawValue == 3)
        #expect(try home.household.secrets().keyOwners() == [Release1Folder.firstUID])
        #expect(home.household.unreadableRecords == [.keyWithoutOwner])
    }
}

extension Home {
    /// See `Release1Folder.shareOutKeysAndRide`. It starts a hub, and files the ride.
    func expectKeysAndRideAsSharedOut(sourceLocation: SourceLocation = #_sourceLocation) throws {
        let first = try logbook("Me")
        let second = try logbook("Sample")
        let secrets = try household.secrets()
        let keys = try [first, second].map { try secrets.key(.intervals, of: $0.person.uid)?.value }
        let tokenOwners = try ["example", "token"].map(secrets.owner)
        #expect(keys == ["first key", "second key"], sourceLocation: sourceLocation)
        #expect(tokenOwners == [first.person.uid, second.person.uid], sourceLocation: sourceLocation)

        let hub = try hub()
        let ride = try #require(try hub.recover().first, sourceLocation: sourceLocation)
        hub.file(ride)
        #expect(try second.history.has(ride.ticket.id), sourceLocation: sourceLocation)
    }

    @Test func chinUpsThatTheFirstReleaseTookForPullUpsKeepTheirOwnNames() throws {
        let old = try Release1Folder()
        try old.folder.database().run(
            """
            INSERT INTO logged_set (person, id, day, exercise, written_name, reps, is_warm_up) VALUES
                (2, 'a', 100, 'pull-up-5', 'Chin Up', 12, 0), (2, 'b', 100, 'pull-up-5', 'Pull Up', 7, 0),
                (2, 'c', 100, 'pull-up-5', '', 6, 0)
            """
        )
        let sets = try old.open().logbook("Sample").strength.dayLog(Day(number: 100)).sets
        #expect(sets.map { Catalogue.english.name($0.exercise) } == ["Chin Up", "Full pull-up", "Full pull-up"])
        #expect(sets.map(\.reps) == [12, 7, 6])
    }
}
