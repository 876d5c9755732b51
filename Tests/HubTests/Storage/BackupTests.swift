import Archives
import Exchange
import Foundation
import LiveRide
@_spi(Storage) import Logbook
import Quantities
import Seams
import TestSupport
import Testing

@testable import TrainingStore

@Suite struct BackupTests {
    private let clock = StillClock(unixTime: MadeRecord.epoch)
    private let ride = Totals(seconds: 600, watts: 200)
    private let home: Home
    private let elsewhere: TemporaryFolder
    private let backups: AutomaticBackups

    init() throws {
        home = try Home(clock: clock.wallClock)
        elsewhere = try TemporaryFolder()
        backups = try #require(AutomaticBackups(of: home.household, archiver: LibArchive()))
        try home.logbook().add(MadeRecord(0..<600, watts: 200, origin: .live).activity)
    }

    private var path: String { elsewhere.path + "/backup.zip" }

    @discardableResult
    private func backUp(_ home: Home) throws -> BackupSummary {
        try Backup(of: home.household, archiver: LibArchive()).write(to: path)
    }

    private func restored(from path: String) throws -> Home {
        let new = try Home()
        try new.folder.restore(backupAt: path)
        return new
    }

    private func damageSamples() throws {
        try home.folder.database().run("UPDATE recording SET samples = x'0A000000FF'")
    }

    // MARK: What is never written over

    @Test func aBackupIsNotReplacedByThatOfAnotherFolder() throws {
        try backUp(home)
        let empty = try Home()
        _ = try empty.logbook()

        #expect(refusal { try backUp(empty) }?.contains("holds records that") == true)
        #expect(try restored(from: path).logbook().totals() == [ride])
        #expect(try elsewhere.fileNames(beginningWith: "") == ["backup.zip"])
    }

    @Test func aBackupIsNotReplacedByThatOfAnOlderCopyWithOneRideLess() throws {
        let older = try restored(from: home.writeBackup())
        try home.logbook().importFile(MadeRecord(5000..<5100, watts: 100))
        try backUp(home)

        #expect(refusal { try backUp(older) }?.contains("holds records that") == true)
    }

    @Test func aRideThatWasUnderWayAndThenDiscardedIsNotMissed() throws {
        let hub = try home.hub()
        try hub.start(StartRide(), for: home.logbook())
        hub.pass(seconds: 10)
        hub.waitUntilFiled()
        #expect(try backUp(home).activities == 2)

        hub.discardRide()
        #expect(try backUp(home).activities == 1)
    }

    @Test func aMistypedFolderIsNeitherMadeNorBackedUp() throws {
        let mistyped = URL(filePath: elsewhere.path + "/dta")
        let reason = refusal {
            _ = try Backup.write(ofFolderAt: mistyped, to: path, archiver: LibArchive(), log: home.log.log)
        }

        #expect(reason?.contains("holds no paincave data") == true)
        #expect(try elsewhere.fileNames(beginningWith: "") == [])
    }

    @Test func noExportTakesThePlaceOfABackup() throws {
        try backUp(home)
        let exports = try Exports(home.logbook())

        #expect(refusal { try exports.writeEverything(to: path, archiver: LibArchive()) } != nil)
        #expect(refusal { try exports.sets().write(to: path) } != nil)
        #expect(try restored(from: path).logbook().totals() == [ride])
    }

    // MARK: Damage

    @Test func damagedSamplesAreNamed() throws {
        try damageSamples()
        #expect(try backUp(home).warnings.first?.contains("Ride of 2026-06-01") == true)
    }

    @Test func aNewBackupKeepsTheSoundSamplesOfTheOneThatItReplaces() throws {
        try backUp(home)
        try damageSamples()
        #expect(try backUp(home).warnings == [])

        #expect(try home.folder.restore(backupAt: path).mendedRides == 1)
        let history = try home.logbook().history
        #expect(try history.activity(history.latestEntry().id).summary.meanPower == 200)
    }

    // MARK: Whose it is

    private func backupOfAnotherMe() throws -> String {
        let other = try Home()
        try other.logbook().add(MadeRecord(30..<700, watts: 120).activity)
        try backUp(other)
        return path
    }

    @Test func twoWhoEachTrainedAloneAreNotJoinedUnasked() throws {
        #expect(throws: UnclearPerson.self) { try home.folder.restore(backupAt: backupOfAnotherMe()) }
        #expect(try home.logbook().totals() == [ride])
    }

    @Test func aNameMakesTheBackupsPersonSomeoneElseForGood() throws {
        try home.folder.restore(backupAt: backupOfAnotherMe(), as: "Bo")
        try home.folder.restore(backupAt: path)

        #expect(try home.logbook("Me").totals() == [ride])
        #expect(try home.logbook("Bo").totals() == [Totals(seconds: 670, watts: 120)])
    }

    @Test func theNameOfSomeoneHereJoinsThem() throws {
        try home.folder.restore(backupAt: backupOfAnotherMe(), as: "me")

        #expect(try home.household.people().count == 1)
        #expect(try home.logbook().totals().count == 2)
    }

    // MARK: Automatic copies

    @Test func aCopyIsMadeOnlyAfterAChange() throws {
        backups.copyIfDue()
        clock.pass(seconds: 86_400)
        backups.copyIfDue()
        #expect(backups.ownFolder.copies.map(\.day) == [MadeRecord.day])
        #expect(backups.ownFolder.isUpToDate)

        try home.logbook().importFile(MadeRecord(5000..<5100, watts: 100))
        backups.copyIfDue()
        #expect(backups.ownFolder.copies.map(\.day) == [MadeRecord.day.advanced(by: 1), MadeRecord.day])
    }

    @Test func anEmptyHistoryHasNoCopies() throws {
        let empty = try Home()
        _ = try empty.logbook()
        AutomaticBackups(of: empty.household, archiver: LibArchive())?.copyIfDue()

        #expect(try empty.folder.fileNames(beginningWith: "backups") == [])
    }

    @Test func theOtherDiskAloneRestoresRidesAndOriginals() throws {
        let record = MadeRecord(5000..<5100, watts: 100)
        try home.logbook().importFile(record)
        try backups.setOtherFolder(elsewhere.path)
        let shelf = try #require(backups.otherFolder)

        let new = try restored(from: shelf.path + "/paincave-2026-06-01.zip")
        let history = try new.logbook().history
        let detail = try history.detail(history.latestEntry().id)
        #expect(try history.activities().count == 2)
        #expect(try history.original(named: #require(detail.originalNames.first), of: detail.entry.id) == record.fit)
    }

    @Test func anUnpluggedDiskIsReportedAndItsFolderNotMadeAgain() throws {
        try backups.setOtherFolder(elsewhere.path)
        try FileManager.default.removeItem(atPath: #require(backups.otherFolder).path)
        clock.pass(seconds: 3600)
        backups.copyIfDue()

        #expect(backups.otherFolder?.failure?.contains("plugged in") == true)
        #expect(try elsewhere.fileNames(beginningWith: "") == [])
    }

    @Test func aCopyWithRecordsThatTheHistoryHasLostIsKeptForGood() throws {
        backups.copyIfDue()
        let new = try Home(clock: clock.wallClock)
        try new.logbook().importFile(MadeRecord(5000..<5100, watts: 100))
        try FileManager.default.moveItem(atPath: backups.ownFolder.path, toPath: new.folder.path + "/backups")
        let newBackups = try #require(AutomaticBackups(of: new.household, archiver: LibArchive()))
        newBackups.copyIfDue()

        let kept = try #require(newBackups.ownFolder.keptCopies.first)
        #expect(try newBackups.restore(copyNamed: kept.name, for: "Me").activities == 1)
        #expect(newBackups.ownFolder.keptCopies.isEmpty)
        #expect(try new.logbook().totals().first == ride)
    }

    @Test func anEmptiedHistoryIsOfferedTheNewestCopy() throws {
        backups.copyIfDue()
        #expect(try backups.copyForEmptyHistory() == nil)

        let new = try Home(clock: clock.wallClock)
        try FileManager.default.moveItem(atPath: backups.ownFolder.path, toPath: new.folder.path + "/backups")
        let offered = try AutomaticBackups(of: new.household, archiver: LibArchive())?.copyForEmptyHistory()
        #expect(offered?.day == MadeRecord.day)
    }

    @Test func aCopyThatWasTakenFromBesideItsOriginalsSaysSo() throws {
        try home.logbook().importFile(MadeRecord(5000..<5100, watts: 100))
        backups.copyIfDue()
        try FileManager.default.copyItem(atPath: backups.ownFolder.path + "/paincave-2026-06-01.zip", toPath: path)

        #expect(try Home().folder.restore(backupAt: path).warnings.first?.contains("1 imported file") == true)
    }
}
