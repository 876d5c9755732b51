import Activities
import Archives
import Exchange
import LiveRide
@_spi(Storage) import Logbook
import People
import Planning
import Quantities
import Riding
import Routes
import Seams
import Strength
import TestSupport
import Testing
import Workouts

@testable import TrainingStore

@Suite struct UnreadableRecordTests {
    /// Sound JSON of a later version, with something that must not reach the log.
    private let unreadable = #"{"version":99,"name":"Private"}"#
    private let today = Day(number: 20_818)
    private let routeID: CourseID = "r3lhh0vrm0ngpv"
    private let home: Home

    init() throws {
        home = try Release1Folder().open()
    }

    private func run(_ sql: SQL) throws {
        try home.folder.database().run(sql)
    }

    private func expectOneLogLine(naming name: String, sourceLocation: SourceLocation = #_sourceLocation) {
        let lines = home.log.all
        #expect(lines.count == 1, sourceLocation: sourceLocation)
        #expect(lines.allSatisfy { $0.contains(name) }, sourceLocation: sourceLocation)
        #expect(!lines.contains { $0.contains("Private") || $0.contains("Sample") }, sourceLocation: sourceLocation)
    }

    @Test func aWorkoutIsLeftOutOfLibraryAndCalendar() throws {
        try run("UPDATE workout SET content = \(unreadable)")
        let logbook = try home.logbook()
        let results = try logbook.library.search(LibraryQuery()) { 0..<$0 }
        #expect(results.matches.count == LibraryEntry.builtIn.count { $0.workout.sport == .cycling })
        #expect(try logbook.calendar.thisWeek(today: today).days.flatMap(\.planned).isEmpty)
        #expect(throws: NotFound.workout) { try logbook.library.entry("f3fgap58sn2y") }
        expectOneLogLine(naming: "f3fgap58sn2y")
    }

    @Test func aRideIsShownWithoutItsWorkout() throws {
        try run("UPDATE recording SET workout = \(unreadable)")
        let history = try home.logbook().history
        #expect(try history.detail("845bwiifx573").workout == nil)
        #expect(try history.detail("845bwiifx573").activity?.recording.count == 2)
        expectOneLogLine(naming: "845bwiifx573")
    }

    @Test func aRideWithoutSamplesStillCountsAndItsRouteCanBeRidden() throws {
        try run("UPDATE recording SET samples = x'FFFFFF00' WHERE source = 'am8veksy2q3y'")
        let logbook = try home.logbook()
        #expect(throws: DamagedRecord.self) { try logbook.history.activity("am8veksy2q3y") }
        #expect(try logbook.history.activities().count == 5)
        #expect(throws: Never.self) {
            try logbook.places.start(routeID, game: .explore, simulated: true, onAutopilot: false)
        }
        expectOneLogLine(naming: "am8veksy2q3y")
    }

    @Test func aRideWithoutSamplesHasAPageAndIsLeftOutOfAnExportByName() throws {
        try run("UPDATE recording SET samples = x'FFFFFF00' WHERE source = 'am8veksy2q3y'")
        let logbook = try home.logbook()
        let detail = try logbook.history.detail("am8veksy2q3y")
        #expect(detail.activity == nil)

        let tally = try Exports(logbook).writeEverything(to: home.folder.path + "/all.zip", archiver: LibArchive())
        #expect(tally.activities == 4)
        #expect(tally.warnings.count == 1)
        #expect(tally.warnings.first?.hasPrefix(detail.entry.header.title) == true)
    }

    @Test func importingADamagedRidesFileAgainMendsIt() throws {
        let logbook = try home.logbook("Sample")
        let record = MadeRecord(0..<600, watts: 200)
        try logbook.importFile(record)
        try run("UPDATE recording SET samples = x'FFFFFF00'")
        try logbook.importArchive(of: record)

        #expect(try logbook.history.activity(logbook.history.latestEntry().id).summary.meanPower == 200)
    }

    @Test func aWatchsFileJoinsADamagedRideWhoseTotalsStay() throws {
        let logbook = try home.logbook("Sample")
        try logbook.add(MadeRecord(0..<600, watts: 200, origin: .live).activity)
        try run("UPDATE recording SET samples = x'FFFFFF00'")
        try logbook.importFile(MadeRecord(0..<600, beats: 140))

        #expect(try logbook.totals() == [Totals(seconds: 600, watts: 200)])
    }

    @Test func damageIsListedUntilABackupMendsIt() throws {
        let logbook = try home.logbook()
        let command = SaveWorkout(WorkoutText("- 1m 50%").workout, editedID: nil, openedRevision: nil)
        let workoutID = try logbook.library.save(command).id
        let backup = try home.writeBackup()
        try run("UPDATE recording SET samples = x'FFFFFF00' WHERE source = 'am8veksy2q3y'")
        try run("UPDATE workout SET content = '{' WHERE id = \(workoutID)")
        try run("UPDATE course SET content = x'00' WHERE id = \(routeID)")
        #expect(throws: DamagedRecord.self) { try logbook.history.activity("am8veksy2q3y") }
        #expect(throws: NotFound.workout) { try logbook.library.entry(workoutID) }
        #expect(throws: DamagedRecord.self) { try logbook.places.detail(routeID, simulated: false) }
        #expect(try logbook.damage().count == 3)

        try home.folder.restore(backupAt: backup)
        #expect(try logbook.damage().isEmpty)
        #expect(try logbook.library.entry(workoutID).workout.blocks.count == 1)
    }

    @Test func aSettingIsListedUntilItIsChosenAgain() throws {
        try run("UPDATE person SET units = 'furlongs' WHERE id = 1")
        let logbook = try home.logbook()
        #expect(try logbook.damage().count == 1)
        #expect(try home.logbook("Sample").damage().isEmpty)

        var update = UpdateProfile(today: today)
        update.weekStart = .thursday
        try logbook.profile.update(update)
        #expect(try logbook.reloaded().damage().count == 1)

        update.units = .metric
        try logbook.profile.update(update)
        #expect(try logbook.reloaded().damage().isEmpty)
        #expect(home.log.all.count == 1)
    }

    @Test func aCourseIsRefusedAndTheOthersOpen() throws {
        try run("UPDATE course SET content = x'00' WHERE kind = 'route'")
        let places = try home.logbook().places
        for _ in 0..<2 {
            #expect(throws: DamagedRecord.self) { try places.detail(routeID, simulated: false) }
        }
        #expect(try places.city("c1jhzy2qvs0dk5") != nil)
        expectOneLogLine(naming: routeID.rawValue)
    }

    /// The command line's import is another process than the one that met the damage.
    @Test func importingACourseAgainMendsIt() throws {
        let logbook = try home.logbook()
        let route = Route.builtIn[0]
        #expect(try logbook.write { try $0.courses.add(route) })
        #expect(try logbook.write { try $0.courses.add(route) } == false)
        try run("UPDATE course SET content = x'00'")
        #expect(try logbook.write { try $0.courses.add(route) })
        #expect(try logbook.read { try $0.courses.route(route.id) }?.name == route.name)
    }

    @Test func aStrengthPlanOutlastsChangesToOtherSettings() throws {
        try run("UPDATE person SET strength_plan = \(unreadable) WHERE id = 1")
        var command = UpdateProfile(today: today)
        command.units = .imperial
        try home.logbook().profile.update(command)

        let person = try home.logbook().person
        #expect(person.settings.strength == nil)
        #expect(person.units == .imperial)
        #expect(try home.folder.database().hasRow("SELECT 1 FROM person WHERE strength_plan = \(unreadable)"))
        expectOneLogLine(naming: "strength routine of person 1")
    }

    @Test func anUnfinishedRideWithoutItsPlanIsFiledWithEverySecond() throws {
        let ride = try #require(try home.household.journal().unfiledRides().first).asFinished
        try home.folder.database("live.sqlite").run("UPDATE ride SET plan = \(unreadable)")
        #expect(try home.hub().recover().isEmpty)
        #expect(try home.logbook().history.activity(ride.ticket.id).recording == ride.activity.recording)
        expectOneLogLine(naming: ride.ticket.id.rawValue)
    }
}
