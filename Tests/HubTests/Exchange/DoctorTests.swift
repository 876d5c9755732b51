import Certificates
import Exchange
import Foundation
import Logbook
import PaincaveKit
import Quantities
import TestSupport
import Testing
import Upkeep
import WebApp

@Suite struct DoctorTests {
    private static let day = 86_400

    private let site: Site

    init() throws {
        site = try Site()
        // To March 2027: the site's own day is before this program, and so no clock can rightly show it.
        site.clock.pass(seconds: 365 * Self.day)
    }

    private var folder: URL { URL(filePath: site.folder.path + "/data") }

    private func examine(on computer: FakeComputer = FakeComputer(), folder other: URL? = nil) -> Checkup {
        Doctor(on: computer, clock: site.clock).examine(folderAt: other ?? folder)
    }

    private func finding(_ subject: Finding.Subject, in checkup: Checkup? = nil) throws -> Finding {
        try #require((checkup ?? examine()).findings.first { $0.subject == subject })
    }

    private func rideAndBackUp() throws -> AutomaticBackups {
        try site.logbook.addRide(on: site.clock.wallClock.now.day)
        let backups = try #require(site.paincave.webApp.backups)
        backups.copyIfDue()
        return backups
    }

    @Test func aHubInGoodOrderHasNoFault() throws {
        try site.paincave.listen(port: 0, onNetwork: true)
        _ = try rideAndBackUp()
        let checkup = examine()
        #expect(checkup.findings.map(\.subject) == Finding.Subject.allCases)
        #expect(checkup.findings.allSatisfy { $0.status == .ok }, "\(checkup.text)")
    }

    @Test func aFolderThatIsNotThereIsNotMade() throws {
        let missing = URL(filePath: site.folder.path + "/mistyped/data")
        let checkup = examine(folder: missing)
        #expect(try finding(.data, in: checkup).status == .unused)
        #expect(checkup.faultCount == 0)
        #expect(!FileManager.default.fileExists(atPath: site.folder.path + "/mistyped"))
    }

    @Test func aFolderOfAnOlderVersionIsLeftAsItIs() throws {
        let old = try Release1Folder()
        let history = URL(filePath: old.folder.path + "/paincave.sqlite")
        let before = try Data(contentsOf: history)
        #expect(try finding(.data, in: examine(folder: URL(filePath: old.folder.path))).text.contains("An older"))
        #expect(try Data(contentsOf: history) == before)
    }

    @Test func aDamagedHistoryIsNamedAndTheRestIsStillChecked() throws {
        let other = try TemporaryFolder()
        try Data(repeating: 7, count: 5000).write(to: URL(filePath: other.path + "/paincave.sqlite"))
        let checkup = examine(folder: URL(filePath: other.path))
        #expect(try finding(.data, in: checkup).text == "paincave.sqlite is damaged.")
        #expect(try finding(.diskSpace, in: checkup).status == .ok)
        #expect(!checkup.text.contains(other.path))
    }

    @Test func aHistoryThatIsGoneOrEmptyBesideABackupIsAFault() throws {
        _ = try rideAndBackUp()
        let other = try TemporaryFolder()
        let url = URL(filePath: other.path)
        try FileManager.default.copyItem(at: folder.appending(path: "backups"), to: url.appending(path: "backups"))
        #expect(try finding(.data, in: examine(folder: url)).status == .fault)

        try Data().write(to: url.appending(path: "paincave.sqlite"))
        try Data([1]).write(to: url.appending(path: "paincave.sqlite-wal"))
        #expect(try finding(.data, in: examine(folder: url)).status == .fault)
        #expect(try Data(contentsOf: url.appending(path: "paincave.sqlite-wal")) == Data([1]))

        _ = try Home(in: other)
        #expect(try finding(.data, in: examine(folder: url)).status == .fault)
    }

    @Test func aLossIsAFaultUntilItIsRestoredThoughTheHistoryHasBegunAgain() throws {
        _ = try rideAndBackUp()
        let new = try Site()
        let newFolder = URL(filePath: new.folder.path + "/data")
        let shelf = newFolder.appending(path: "backups")
        try FileManager.default.copyItem(at: folder.appending(path: "backups"), to: shelf)
        new.clock.pass(seconds: 366 * Self.day)
        try new.logbook.addRide(on: new.clock.wallClock.now.day)
        let backups = try #require(new.paincave.webApp.backups)
        backups.copyIfDue()
        #expect(try finding(.data, in: examine(folder: newFolder)).status == .fault)

        let kept = try #require(backups.ownFolder.keptCopies.first)
        _ = try backups.restore(copyNamed: kept.name, for: new.logbook.person.name)
        #expect(try finding(.data, in: examine(folder: newFolder)).status == .ok)
    }

    @Test(arguments: ["file", "file/data", "link"])
    func whatCannotBeAFolderIsAFault(name: String) throws {
        let url = URL(filePath: site.folder.path)
        try Data().write(to: url.appending(path: "file"))
        try FileManager.default.createSymbolicLink(atPath: url.path + "/link", withDestinationPath: url.path + "/gone")
        #expect(try finding(.data, in: examine(folder: url.appending(path: name))).status == .fault)
    }

    @Test func aBackupThatIsMissingOrBehindIsAFault() throws {
        #expect(try finding(.backup).status == .unused)
        try site.logbook.addRide(on: site.clock.wallClock.now.day.advanced(by: -1))
        #expect(try finding(.backup).status == .fault)

        _ = try rideAndBackUp()
        site.clock.pass(seconds: 5 * Self.day)
        #expect(try finding(.backup).status == .ok)
        try site.logbook.addRide(on: site.clock.wallClock.now.day)
        #expect(try finding(.backup).text.contains("lacks later changes"))
    }

    @Test(arguments: [false, true])
    func stoppingTheHubLeavesABackupAsCurrentAsItWas(ridesAgain: Bool) throws {
        _ = try rideAndBackUp()
        site.clock.pass(seconds: 5 * Self.day)
        if ridesAgain {
            try site.logbook.addRide(on: site.clock.wallClock.now.day)
        }
        site.paincave.stop()
        #expect(try finding(.backup).status == (ridesAgain ? .fault : .ok))
    }

    @Test(arguments: [0.0, 0.5])
    func aBackupThatIsCutOffIsAFault(shareLeft: Double) throws {
        let name = try #require(try rideAndBackUp().ownFolder.copies.first).name
        let file = folder.appending(path: "backups/" + name)
        let whole = try Data(contentsOf: file)
        try whole.prefix(Int(Double(whole.count) * shareLeft)).write(to: file)
        #expect(try finding(.backup).text.contains("is damaged"))
    }

    @Test func anotherDiskThatIsUnpluggedIsAFault() throws {
        let disk = try TemporaryFolder()
        try rideAndBackUp().setOtherFolder(disk.path)
        #expect(try finding(.backup).status == .ok)
        try FileManager.default.removeItem(atPath: disk.path)
        #expect(try finding(.backup).text == "The other disk's folder is not there.")
    }

    @Test func aRenamedComputerIsAFaultThatGivesNoNameAway() throws {
        try site.paincave.listen(port: 0, onNetwork: true)
        try site.post("/settings", ["name": "Ada"])
        let screens = site.paincave.webApp.screens
        let code = try screens.pairingCode()
        _ = try screens.pair(.init(code: code, screenName: "Ada's phone", address: "", secureHost: "shed.local"))

        let checkup = examine(on: FakeComputer(hostName: "barn", announced: "barn-2"))
        #expect(try finding(.certificate, in: checkup).status == .fault)
        #expect(try finding(.localName, in: checkup).status == .fault)
        for secret in ["Ada", "shed", "barn", site.folder.path, FakeListener.address] {
            #expect(!checkup.text.contains(secret))
        }
    }

    @Test func theOwnersCertificateIsReadAsItIsNow() throws {
        let files = try TemporaryFolder()
        let now = site.clock.unixTime
        let root = try GnuTLS().makeRoot(for: "gym.example", validity: 0...(now + 900 * Self.day))
        let validity = (now - Self.day)...(now + 30 * Self.day)
        let owners = try GnuTLS().makeServerCredential(for: "gym.example", validity: validity, signedBy: root)
        try Data(owners.certificate.utf8).write(to: URL(filePath: files.path + "/certificate"))
        try Data(owners.key.utf8).write(to: URL(filePath: files.path + "/key"))
        let hub = try Site {
            $0.https?.ownersFiles = .init(certificate: files.path + "/certificate", key: files.path + "/key")
        }
        try hub.paincave.listen(port: 0, onNetwork: true)
        func text() throws -> String {
            try finding(.certificate, in: examine(folder: hub.logbook.household.folder.url)).text
        }

        #expect(try text() == "It is yours, and holds until Thu 1 Apr 2027.")
        site.clock.pass(seconds: 20 * Self.day)
        #expect(try text() == "Yours ends on Thu 1 Apr 2027.")
        try Data(root.key.utf8).write(to: URL(filePath: files.path + "/key"))
        #expect(try text().contains("its key is not its own"))
    }
}
