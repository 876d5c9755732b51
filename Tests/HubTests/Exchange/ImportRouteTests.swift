import Activities
import Exchange
import Foundation
@_spi(Storage) import Logbook
import PaincaveKit
import Quantities
import TestSupport
import Testing
import TrainingStore

@Suite struct ImportRouteTests {
    private let site: Site

    init() throws {
        site = try Site()
    }

    private func errors(in report: Loose) -> [String] {
        report["errors"].list.compactMap(\.text)
    }

    @Test func aFITFileBecomesARideWithTheFTPOfItsDay() throws {
        try site.post("/trends/ftp", ["ftp": "210", "day": "2026-01-01"])
        try site.post("/trends/ftp", ["ftp": "260", "day": "2026-02-15"])
        try site.upload("Ride.FIT", MadeFiles.fit())

        let ride = try site.logbook.history.latestEntry()
        #expect(ride.header.origin == .imported)
        #expect(ride.header.localStart.day.iso == "2026-02-01")
        #expect(ride.header.ftp == Watts(210))
        #expect(ride.summary.recordedSeconds == 120)
        #expect(ride.summary.meanPower == 200)
    }

    @Test func aZwiftWorkoutJoinsTheLibrary() throws {
        let report = try site.upload("rungs.zwo", MadeFiles.zwo().utf8)
        #expect(report["summary"].text == "1 workout added.")
        #expect(try site.logbook.read { try $0.workouts.cards() }.map(\.name) == ["Two Rungs"])
    }

    @Test func aGPXFileBecomesARoute() throws {
        let report = try site.upload("hill.gpx", MadeFiles.gpx.utf8)
        #expect(report["summary"].text == "1 route added.")
        let route = try #require(try site.logbook.places.cards().first)
        #expect(route.name == "Test Hill")
        #expect(isClose(route.metres, to: 1000, within: 10))
        #expect(isClose(route.ascentMetres, to: 50, within: 5))
    }

    @Test func aCSVFileOfSetsJoinsTheJournal() throws {
        let report = try site.upload("strong.csv", MadeFiles.setsCSV.utf8)
        #expect(report["summary"].text == "2 sets added.")
        let sets = try site.logbook.strength.allSets()
        #expect(sets.map(\.amount) == [8, 6])
        #expect(sets.map(\.day.iso) == ["2026-02-20", "2026-02-20"])
    }

    @Test func whatIsImportedAgainIsNotAddedAgain() throws {
        let zip = try MadeFiles.zip([
            "ride.fit": MadeFiles.fit(),
            "rungs.zwo": Array(MadeFiles.zwo().utf8),
            "deep/hill.gpx": Array(MadeFiles.gpx.utf8),
            "strong.csv": Array(MadeFiles.setsCSV.utf8),
        ])
        let first = try site.upload("all.zip", zip)
        #expect(first["summary"].text == "1 activity added, 1 workout added, 1 route added, 2 sets added.")

        let second = try site.upload("all.zip", zip)
        #expect(second["summary"].text == "5 already there.")
        #expect(try site.logbook.history.activities().count == 1)
    }

    @Test func aBadFileStopsNoneOfTheOthers() throws {
        let zip = try MadeFiles.zip([
            "a.fit": MadeFiles.fit(),
            "b.fit": Array("This is no FIT file at all.".utf8),
            "c.fit": MadeFiles.fit(start: 1_770_500_000),
            "photo.jpg": [0xFF, 0xD8],
        ])
        let report = try site.upload("rides.zip", zip)
        #expect(report["summary"].text == "2 activities added, 1 other file passed over, 1 file refused.")
        #expect(errors(in: report) == ["rides.zip/b.fit: It is not a FIT file. Download or save it again."])
        #expect(try site.logbook.history.activities().count == 2)
        #expect(site.log.all == [])
    }

    @Test func aZipInsideAZipIsOpened() throws {
        let inner = try MadeFiles.zip(["ride.fit": MadeFiles.fit()])
        let report = try site.upload("outer.zip", MadeFiles.zip(["inner.zip": inner]))
        #expect(report["summary"].text == "1 activity added.")
    }

    @Test func whatOneHubExportsAnotherImportsWithItsNotes() throws {
        let old = try Site()
        let ride = try old.addRide()
        try old.post("/history/\(ride)", ["title": "Round the lake", "notes": "Windy, \"very\"", "effort": "6"])
        try site.upload("everything.zip", old.get("/history/everything.zip").bytes)

        let header = try site.logbook.history.latestEntry().header
        #expect(header.title == "Round the lake")
        #expect(header.notes == "Windy, \"very\"")
        #expect(header.effort == 6)
    }

    @Test func withoutAnArchiverAZipIsRefusedWithTheReason() throws {
        let site = try Site { $0.archiver = NoArchiver() }
        let reason = "This paincave was built without zip and gzip files."
        let report = try site.upload("rides.zip", MadeFiles.zip(["ride.fit": MadeFiles.fit()]))
        #expect(errors(in: report) == ["rides.zip: " + reason])
        #expect(site.send(.get("/settings/backup.zip")).text.contains(reason))
        #expect(try site.upload("ride.fit", MadeFiles.fit())["activities"].whole == 1)
    }

    @Test(arguments: [
        ("empty.fit", "", "The file is empty."),
        ("photo.jpg", "JFIF", "does not know this kind of file"),
    ])
    func aFileThatIsOfNoUseIsRefusedByName(name: String, content: String, reason: String) throws {
        let error = try #require(errors(in: site.upload(name, content.utf8)).first)
        #expect(error.hasPrefix(name + ": "))
        #expect(error.contains(reason))
    }

    @Test func aBackupIsNotImportedButPointedToRestore() throws {
        let report = try site.upload("backup.zip", site.get("/settings/backup.zip").bytes)
        #expect(errors(in: report).first?.contains("It is a backup.") == true)
    }

    @Test func filesSentOneByOneAreCountedTogether() throws {
        let id = try #require(try site.upload("ride.fit", MadeFiles.fit())["id"].text)
        let found = Call.post("/api/import", ["name": "photo.jpg", "found": "yes", "import": id], body: [0xFF])
        #expect(try site.succeed(found).json["summary"].text == "1 activity added, 1 other file passed over.")
    }

    @Test(arguments: [false, true])
    func aFolderSentFileByFileKeepsItsTitles(isIndexLast: Bool) throws {
        let index = "Activity ID,Activity Name,Filename\n1,Dusk loop,activities/1.fit\n"
        let files = try [("export/activities.csv", Array(index.utf8)), ("export/activities/1.fit", MadeFiles.fit())]

        var id = ""
        for (name, bytes) in isIndexLast ? files.reversed() : files {
            let call = Call.post("/api/import", ["name": name, "found": "yes", "import": id], body: bytes)
            id = try #require(try site.succeed(call).json["id"].text)
        }

        #expect(try site.logbook.history.latestEntry().header.title == "Dusk loop")
        #expect(try site.logbook.pastImports.latest(9).map(\.name) == ["export"])
    }

    /// The hub's clock says March, in UTC.
    @Test(arguments: [(1_751_400_000, 7200), (1_736_000_000, 3600)])
    func aFileWithNoOffsetTakesTheScreensZoneAsOfItsDate(start: Int, offset: Int) throws {
        let tcx = try OutputFile(MadeFiles.ride(start: start), ending: "tcx").bytes
        let call = Call.post("/api/import", ["name": "ride.tcx"], body: tcx)
        try site.succeed(call.with(header: "Cookie", "paincave_utc_offset=3600; paincave_time_zone=Europe/Oslo"))

        #expect(try site.logbook.history.latestEntry().header.utcOffset == offset)
    }

    @Test func aFileGoesToThePersonWhosePageSentIt() throws {
        let other = try site.addPerson("Bo")
        let call = try Call.post("/api/import", ["name": "ride.fit"], body: MadeFiles.fit())
        try site.succeed(call.with(header: "Paincave-Person", other.person.id.description))
        #expect(try other.history.activities().count == 1)
        #expect(try site.logbook.history.activities().isEmpty)
    }

    @Test func aFileThatTheHubFailedToKeepIsReportedAndLoggedWithoutItsName() throws {
        try site.setHistoryLocked(true)
        let report = try site.upload("to the clinic.fit", MadeFiles.fit())
        #expect(report["summary"].text == "1 file refused.")
        #expect(site.log.all == ["An import failed: paincave.sqlite: attempt to write a readonly database"])
    }

    @Test func anUploadLeavesNoTemporaryFile() throws {
        let inner = try MadeFiles.zip(["ride.fit": MadeFiles.fit()])
        try site.upload("outer.zip", MadeFiles.zip(["inner.zip": inner]))
        #expect(site.send(.post("/api/import", body: inner)).status == 400)

        let names = try FileManager.default.contentsOfDirectory(atPath: site.logbook.household.folder.url.path)
        #expect(names.filter { $0.hasPrefix("paincave-upload-") } == [])
    }
}
