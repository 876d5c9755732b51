import Foundation
import LiveRide
@_spi(Storage) import Logbook
import PaincaveKit
import TestSupport
import Testing

@testable import TrainingStore

@Suite struct RescueTests {
    private let clock = StillClock(unixTime: MadeRecord.epoch)
    private let data: TemporaryFolder
    private let elsewhere: TemporaryFolder

    init() throws {
        data = try TemporaryFolder()
        elsewhere = try TemporaryFolder()
    }

    private func open(_ folder: TemporaryFolder) throws -> Paincave {
        var configuration = Paincave.Configuration(dataFolder: URL(filePath: folder.path))
        configuration.simulatesBike = true
        configuration.pace = .byHand
        configuration.clock = clock.wallClock
        configuration.log = LogLines().log
        configuration.rescueFolders = [URL(filePath: data.path + "/missing"), URL(filePath: elsewhere.path)]
        return try Paincave(configuration)
    }

    private func setDiskFull(_ isFull: Bool) throws {
        for (file, table) in [("live.sqlite", "entry"), ("paincave.sqlite", "source")] {
            let trigger = "CREATE TRIGGER full BEFORE INSERT ON \(table) BEGIN SELECT raise(ABORT, 'full'); END"
            try data.database(file).execute(script: isFull ? trigger : "DROP TRIGGER full")
        }
    }

    /// The disk fills a minute into the first. Returns the seconds of each.
    private func rideTwiceAndQuit() throws -> [Int] {
        let paincave = try open(data)
        let hub = paincave.hub
        try hub.start(StartRide(), for: paincave.logbook)
        hub.pass(seconds: 60)
        hub.waitUntilFiled()
        try setDiskFull(true)
        hub.pass(seconds: 280)
        let first = hub.snapshot.ride.elapsedSeconds
        try hub.send(.finish)

        clock.pass(seconds: 1000)
        try hub.start(StartRide(), for: paincave.logbook)
        hub.pass(seconds: 40)
        let second = hub.snapshot.ride.elapsedSeconds
        paincave.stop()
        try setDiskFull(false)
        return [first, second]
    }

    @Test func theNextStartTakesEveryRescuedRideBackIn() throws {
        let seconds = try rideTwiceAndQuit()
        #expect(try elsewhere.fileNames(beginningWith: "paincave-rescued").count == 2)

        let paincave = try open(data)
        #expect(try paincave.logbook.totals().map(\.seconds) == seconds)
        #expect(paincave.interruptedRides.isEmpty)
        #expect(try elsewhere.fileNames(beginningWith: "paincave-rescued") == [])
    }

    @Test func anotherHubLeavesThemAlone() throws {
        _ = try rideTwiceAndQuit()
        let other = try TemporaryFolder()

        #expect(try open(other).logbook.totals() == [])
        #expect(try elsewhere.fileNames(beginningWith: "paincave-rescued").count == 2)
    }

    @Test func eachUnsavedRideHasADownloadOfItsOwn() throws {
        let site = try Site()
        try site.setHistoryLocked(true)
        for _ in 0..<2 {
            try site.startRiding()
            try site.post("/api/ride/finish")
            site.clock.pass(seconds: 600)
        }

        let links = try site.get("/history").text.matches(of: /\/ride\/unsaved\.fit\?ride=\w+/).map {
            String($0.output)
        }
        #expect(try Set(links.map { try site.get($0).bytes }).count == 2)
    }
}
