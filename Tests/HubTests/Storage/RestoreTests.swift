import Activities
import DataFiles
import Exchange
import Foundation
import LiveRide
@_spi(Storage) import Logbook
import People
import Quantities
import Riding
import Seams
import Strength
import TestSupport
import Testing

@testable import TrainingStore

@Suite struct RestoreTests {
    enum Damage {
        /// The people can still be read.
        case oneTable
        case wholeFile
    }

    private let old: Release1Folder

    init() throws {
        old = try Release1Folder()
        try old.shareOutKeysAndRide()
    }

    /// Nothing may have the history open.
    private func inflict(_ damage: Damage) throws {
        let query: SQL = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'activity'"
        let page = try old.folder.database().first(query) { row -> Range<Int> in
            let number: Int = row["rootpage"]
            let size: Int = row["page_size"]
            return (number - 1) * size..<number * size
        }
        let file = try URL(filePath: old.folder.data.path(Store.fileName))
        var contents = try Data(contentsOf: file)
        try contents.resetBytes(in: damage == .wholeFile ? contents.indices : #require(page))
        try contents.write(to: file)
        #expect(throws: StorageError.self) { try old.open() }
    }

    /// Another hub, on which these people are numbered from 1 in this order.
    private func home(of people: KeyValuePairs<String, PersonUID>) throws -> Home {
        let home = try Home()
        try home.household.store.write { tables in
            for (name, uid) in people {
                _ = try tables.people.add(name: name, uid: uid)
            }
        }
        return home
    }

    @discardableResult
    private func restorePeople(_ people: KeyValuePairs<String, PersonUID>) throws -> BackupSummary {
        let other = try home(of: people)
        defer { withExtendedLifetime(other) {} }
        return try old.folder.restore(backupAt: other.writeBackup())
    }

    private func counts(in summary: BackupSummary) -> [Int] {
        [summary.activities, summary.sets, summary.workouts, summary.courses]
    }

    // MARK: Over a damaged history

    @Test(arguments: [(true, Damage.oneTable), (true, .wholeFile), (false, .oneTable)])
    func renumberedPeopleKeepTheirKeysAndRides(wasMigrated: Bool, damage: Damage) throws {
        if wasMigrated {
            _ = try old.open()
        }
        try inflict(damage)
        let summary = try restorePeople(["Sample": Release1Folder.secondUID, "Me": Release1Folder.firstUID])

        let home = try old.open()
        #expect(try home.household.people().map(\.name) == ["Sample", "Me"])
        #expect(summary.warnings.count == 1)
        #expect(try old.folder.fileNames(beginningWith: "damaged-").contains { $0.hasSuffix(".sqlite") })
        try home.expectKeysAndRideAsSharedOut()
    }

    @Test func whereNothingSaysWhoseTheyWereNobodyGetsAnothersKeyOrRide() throws {
        try inflict(.wholeFile)
        let summary = try restorePeople(["Sample": Release1Folder.secondUID, "Me": Release1Folder.firstUID])
        #expect(summary.warnings.last?.contains("Set them up again") == true)

        let home = try old.open()
        #expect(try home.household.secrets().keyOwners() == [])
        let hub = try home.hub()
        let ride = try #require(try hub.recover().first)
        hub.file(ride)
        #expect(try home.logbook("Unknown rider").history.has(ride.ticket.id))
    }

    @Test func aRiderWhomTheBackupLacksComesBackWithTheirRideAndKeys() throws {
        try inflict(.oneTable)
        let summary = try restorePeople(["Me": Release1Folder.firstUID, "Stranger": "stranger"])
        #expect(summary.warnings.count == 1)

        let home = try old.open()
        let hub = try home.hub()
        try hub.restore(#require(try hub.recover().first))
        #expect(try home.household.people().map(\.name) == ["Me", "Stranger", "Sample"])
        try home.expectKeysAndRideAsSharedOut()
    }

    @Test func aKeyWhoseOwnerTheBackupLacksIsMentioned() throws {
        try inflict(.oneTable)
        let summary = try restorePeople(["Stranger": "stranger", "Sample": Release1Folder.secondUID])
        #expect(summary.warnings.last?.contains("belongs to nobody") == true)
        #expect(try old.open().household.secrets().key(.intervals, of: "stranger") == nil)
    }

    @Test func aRideThatIsStillInTheJournalIsNotTakenFromTheBackup() throws {
        try inflict(.oneTable)
        #expect(try old.folder.restore(backupAt: Release1Folder.backupPath).activities == 5)
        try old.open().expectKeysAndRideAsSharedOut()
    }

    // MARK: After the history was removed by hand

    /// The hub has been started since, and has made a new "Me".
    private func homeWithNewHistory() throws -> Home {
        _ = try old.open()
        _ = try Store.setAside(in: old.folder.data)
        let home = try old.open()
        _ = try home.logbook()
        return home
    }

    @Test func keysFollowAPersonWhoHasANewUID() throws {
        let home = try homeWithNewHistory()
        try old.folder.restore(backupAt: Release1Folder.backupPath)
        #expect(try home.logbook("Me").person.uid != Release1Folder.firstUID)
        try home.expectKeysAndRideAsSharedOut()
    }

    @Test func aKeyThatWasReplacedDoesNotComeBackAfterItsRemoval() throws {
        let home = try homeWithNewHistory()
        let uid = try home.logbook().person.uid
        let secrets = try home.household.secrets()
        try secrets.setKey(.intervals, to: "newer key", of: uid, now: 400)
        try old.folder.restore(backupAt: Release1Folder.backupPath)
        #expect(try secrets.key(.intervals, of: uid)?.value == "newer key")

        try secrets.removeKey(.intervals, of: uid)
        try old.folder.restore(backupAt: Release1Folder.backupPath)
        #expect(try secrets.key(.intervals, of: uid) == nil)
    }

    // MARK: A backup of the first release

    @Test func itGivesWhatMigratingItsFolderGives() throws {
        let home = try Home()
        let summary = try home.folder.restore(backupAt: Release1Folder.backupPath)
        #expect(counts(in: summary) == [6, 4, 1, 2])

        let migrated = try old.open().logbook()
        migrated.household.rereadOutdatedActivities()
        let restored = try home.logbook()
        #expect(try home.household.people() == migrated.household.people())
        #expect(try restored.strength.allSets() == migrated.strength.allSets())
        #expect(try restored.read { try $0.plannedRides.all() } == migrated.read { try $0.plannedRides.all() })
        for entry in try migrated.history.activities() {
            #expect(try restored.history.activity(entry.id) == migrated.history.activity(entry.id))
        }
        #expect(try restored.history.original(named: "62146-a66601n7dw1j.tcx", of: "2y6fi9wmntej").count == 62_146)
    }

    @Test func restoringItTwiceAddsNothing() throws {
        let home = try Home()
        _ = try home.logbook()
        try home.folder.restore(backupAt: Release1Folder.backupPath)
        let people = try home.household.people()

        let again = try home.folder.restore(backupAt: Release1Folder.backupPath)
        #expect(counts(in: again) == [0, 0, 0, 0])
        #expect(try home.household.people() == people)
        #expect(people.map(\.name) == ["Me", "Sample"])
    }

    // MARK: A strength workout under way

    @Test(arguments: [false, true])
    func itComesOnlyWithItsRoutine(hasTrainedHere: Bool) throws {
        let now = LocalTime(unixTime: 1_800_000_000, utcOffset: 0)
        let here = try Home()
        let there = try Home()
        try there.logbook().strength.workout.start(.subjects([.ladder(.squat)]), now: now)
        let strength = try here.logbook().strength
        try strength.routine.setOptions(restSeconds: 30, hasBar: true)
        if hasTrainedHere {
            try strength.log(LogSet(LadderStep(.squat, number: 1).exercise, SetEntry(amount: 5), timing: .now(now)))
        }

        try here.folder.restore(backupAt: there.writeBackup())

        #expect(try here.logbook().strength.routine.plan?.restSeconds == (hasTrainedHere ? 30 : 90))
        #expect(try strength.workout.underWay(now: now)?.startedAt == (hasTrainedHere ? nil : now.unixTime))
    }

    // MARK: Damaged samples

    @Test func aBackupMendsDamagedSamples() throws {
        let home = try old.open()
        home.household.rereadOutdatedActivities()
        let history = try home.logbook().history
        let whole = try history.activity("2y6fi9wmntej")
        try old.folder.database().run("UPDATE recording SET samples = x'00'")
        try old.folder.restore(backupAt: Release1Folder.backupPath)
        #expect(try history.activity("2y6fi9wmntej") == whole)
    }

    @Test(arguments: [true, false])
    func aDamagedTwinStopsNoRestore(isInBackup: Bool) throws {
        let here = try Home()
        let there = try Home()
        try here.logbook().addRide(on: Day(number: 20_000))
        try there.logbook().addRide(on: Day(number: 20_000))
        let damaged = isInBackup ? there : here
        try damaged.folder.database().run("UPDATE recording SET samples = x'00'")
        try there.logbook().addRide(on: Day(number: 20_001))

        try here.folder.restore(backupAt: there.writeBackup())
        let days = try here.logbook().history.activities().map(\.header.localStart.day.number)
        #expect(days == [20_001, 20_000])
    }
}
