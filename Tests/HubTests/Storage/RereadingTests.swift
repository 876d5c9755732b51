import Activities
import Exchange
import Foundation
@_spi(Storage) import Logbook
import Quantities
import Testing

@testable import TrainingStore

/// Activities as format 1 left them: one merged record each, with the names of its files.
@Suite struct RereadingTests {
    private let home: Home
    private let logbook: Logbook

    init() throws {
        home = try Home()
        logbook = try home.logbook()
    }

    @discardableResult
    private func store(_ merged: MadeRecord, from files: [MadeRecord]) throws -> ActivityID {
        let activity = merged.activity
        var source = ActivitySource(activity, kind: activity.header.origin == .live ? .ridden : .file)
        source.version = 1
        source.header.title = "Evening"
        let names = try files.map { try home.household.folder.originals.keep($0.fit, ending: "fit") }

        let packed = PackedSource(source, recording: activity.recording, originalNames: names)
        try logbook.write { try ActivityFiling(into: $0).admit(packed, askedForByName: true) }
        return source.id
    }

    private func reread() throws -> [Totals] {
        home.household.rereadOutdatedActivities()
        #expect(try !home.household.hasOutdatedActivities)
        return try logbook.totals()
    }

    @Test func aRideThatAPartnersFileOverwroteComesBackWithItsIDAndTitle() throws {
        let partners = MadeRecord(0..<900, watts: 290)
        let id = try store(partners, from: [MadeRecord(100..<800, watts: 140), partners])

        #expect(try reread() == [Totals(seconds: 900, watts: 290), Totals(seconds: 700, watts: 140)])
        #expect(try logbook.history.entry(id).summary.meanPower == 140)
        #expect(try logbook.history.entry(id).header.title == "Evening")
    }

    @Test func aFileIsReadAgainAndKeepsTheHeartRateThatHealthGaveIt() throws {
        let file = MadeRecord(0..<900, watts: 200)
        try store(MadeRecord(0..<700, watts: 200, beats: 140), from: [file])

        #expect(try reread() == [Totals(seconds: 900, watts: 200, beats: 140)])
        #expect(try logbook.importArchive(of: file).report.counts == [.duplicates: 1])
    }

    @Test func aLiveRideStaysAndItsWatchBecomesASourceOfItsOwn() throws {
        let live = MadeRecord(0..<600, watts: 200, beats: 140, origin: .live)
        let id = try store(live, from: [MadeRecord(0..<600, beats: 140)])

        #expect(try reread() == [Totals(seconds: 600, watts: 200, beats: 140)])
        #expect(try logbook.history.detail(id).sources.map(\.originalNames.count) == [0, 1])
    }

    @Test func withItsOriginalGoneTheStoredSamplesServe() throws {
        try store(MadeRecord(0..<700, watts: 200), from: [MadeRecord(0..<900, watts: 200)])
        try FileManager.default.removeItem(atPath: home.folder.path + "/originals")

        #expect(try reread() == [Totals(seconds: 700, watts: 200)])
    }

    @Test func aDeletedRideStaysDeletedAndItsArchiveKnowsIt() throws {
        let file = MadeRecord(0..<600, watts: 200)
        try logbook.corrections.setDeleted(true, store(file, from: [file]))

        #expect(try reread() == [])
        #expect(try logbook.importArchive(of: file).report.counts == [.leftOut: 1])
    }

    @Test func theFirstReleasesFolderKeepsItsFiguresAndGetsAStartingFTP() throws {
        let old = try Release1Folder().open()
        let before = try old.logbook().totals()
        old.household.rereadOutdatedActivities()

        #expect(try old.logbook().totals() == before)
        #expect(try old.logbook().read { try $0.measurements.ftpHistory(in: .cycling) }.starting != nil)
        #expect(try old.logbook().history.activities().allSatisfy { $0.header.ftpSource != nil })
    }
}
