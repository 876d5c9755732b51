import Activities
import Exchange
import Foundation
@_spi(Storage) import Logbook
import PaincaveKit
import Quantities
import Testing

@testable import TrainingStore

@Suite struct UploadTests {
    private let site: Site

    init() throws {
        site = try Site()
        try Connections(site.logbook).setIntervalsKey("my-key")
    }

    /// The title of the ride in each attempt so far.
    private var attempts: [String?] { site.internet.requests.map { $0.query("name") } }

    private func waitingTitles(of logbook: Logbook? = nil) throws -> [String] {
        try Connections(logbook ?? site.logbook).waiting().map(\.entry.header.title)
    }

    private func addConnectedPerson() throws -> Logbook {
        let other = try site.addPerson("Bo")
        try Connections(other).setIntervalsKey("bos-key")
        return other
    }

    @Test func aRideIsUploadedOnceAsItsFITFile() throws {
        let ride = try site.addRide("Hills & dales")
        site.runRound()
        site.runRound()

        #expect(attempts == ["Hills & dales"])
        let request = try #require(site.internet.requests.first)
        let file = try site.get("/history/\(ride)/export/fit").bytes
        #expect(request.url.path == "/api/v1/athlete/0/activities")
        #expect(request.query("external_id") == ride.rawValue)
        #expect(request.body?.range(of: Data(file)) != nil)
        #expect(try waitingTitles() == [])
    }

    @Test(arguments: [Origin.simulated, .replay, .imported])
    func onlyARideOnARealBikeIsUploaded(origin: Origin) throws {
        try site.addRide(origin: origin)
        site.runRound()
        #expect(attempts == [])
    }

    @Test func ridesFromBeforeTheKeyStayAtHome() throws {
        let other = try site.addPerson("Bo")
        try site.addRide(for: other)
        site.clock.pass(seconds: 60)
        try Connections(other).setIntervalsKey("bos-key")
        site.runRound()
        #expect(attempts == [])
    }

    @Test func theWaitDoublesAfterEachFailure() throws {
        try site.addRide()
        site.internet.answer(status: 503)
        for (earlierAttempts, wait) in [16, 31, 61].enumerated() {
            #expect(site.runRound() == wait)
            site.clock.pass(seconds: wait - 1)
            site.runRound()
            #expect(attempts.count == earlierAttempts + 1)
            site.clock.pass(seconds: 1)
        }

        site.internet.answer(status: 201)
        site.runRound()
        #expect(try waitingTitles() == [])
    }

    @Test func theServiceIsLeftAloneForAsLongAsItAsks() throws {
        try site.addRide()
        site.internet.answer { _ in ServiceReply(status: 429, retryAfterSeconds: 300) }
        #expect(site.runRound() == 301)
    }

    @Test func ridesKeepTheirOrderThroughAnOutage() throws {
        try site.addRide("First")
        try site.addRide("Second")
        site.internet.answer { _ in nil }
        let wait = site.runRound()
        #expect(try site.queue().contains("intervals.icu cannot be reached: the cable is out."))

        site.internet.answer(status: 201)
        site.clock.pass(seconds: wait)
        site.runRound()
        #expect(attempts == ["First", "First", "Second"])
    }

    @Test func aRefusedFileWaitsToBeAskedForAndHoldsNoOtherBack() throws {
        try site.addRide("Odd")
        try site.addRide("Fine")
        site.internet.answer { ServiceReply(status: $0.query("name") == "Odd" ? 422 : 201) }
        site.runRound()
        site.clock.pass(seconds: 86_400)
        site.runRound()
        #expect(attempts == ["Odd", "Fine"])
        #expect(try waitingTitles() == ["Odd"])
    }

    @Test func aWrongKeyIsReportedAndARightOneSendsTheRide() throws {
        try site.addRide()
        site.internet.answer(status: 401, "No such key: my-key")
        site.runRound()
        #expect(try site.queue().contains("does not accept the API key"))
        #expect(try !site.queue().contains("my-key"))
        #expect(site.log.all == [])

        site.internet.answer("[]")
        try site.post("/settings/connections/intervals", ["key": "new-key"])
        site.runRound()
        #expect(site.internet.requests.last?.intervalsKey == "new-key")
        #expect(try waitingTitles() == [])
    }

    @Test func eachRideGoesWithItsOwnRidersKey() throws {
        try site.addRide("Bo's", for: addConnectedPerson())
        try site.addRide("Cy's", for: site.addPerson("Cy"))
        try site.addRide("Mine")
        site.runRound()
        #expect(attempts == ["Mine", "Bo's"])
        #expect(site.internet.requests.map(\.intervalsKey) == ["my-key", "bos-key"])
    }

    @Test func onePersonsWrongKeyStopsNobodyElse() throws {
        let other = try addConnectedPerson()
        try site.addRide("Mine")
        try site.addRide("Bo's", for: other)
        site.internet.answer { ServiceReply(status: $0.intervalsKey == "my-key" ? 401 : 201) }
        site.runRound()
        #expect(try waitingTitles() == ["Mine"])
        #expect(try waitingTitles(of: other) == [])
    }

    @Test func aFaultInOnePersonsRecordsIsLoggedAndStopsNobodyElse() throws {
        try site.addRide("Mine")
        try site.addRide("Bo's", for: addConnectedPerson())
        try site.logbook.household.store.writer.execute(
            script: """
                CREATE TEMP TRIGGER fault BEFORE INSERT ON delivery WHEN NEW.person = 1
                BEGIN SELECT RAISE(ABORT, 'a fault'); END
                """
        )
        site.runRound()
        #expect(attempts == ["Bo's"])
        #expect(site.log.all.last == "Rides could not be sent: paincave.sqlite: a fault")
    }

    @Test func theExportFolderGetsARideWhileTheServiceIsDown() throws {
        let folder = try site.makeFolder("out")
        try site.post("/settings/connections/folder", ["folder": folder])
        let ride = try site.addRide("Lunch Ride")
        site.internet.answer(status: 503)
        site.runRound()

        let name = "2026-03-02-1200-lunch-ride-\(ride.rawValue.prefix(4)).fit"
        try #require(try FileManager.default.contentsOfDirectory(atPath: folder) == [name])
        let written = try Data(contentsOf: URL(filePath: "\(folder)/\(name)"))
        #expect(try Array(written) == site.get("/history/\(ride)/export/fit").bytes)
        #expect(try Connections(site.logbook).waiting().map(\.delivery.target) == [.intervals])
    }

    @Test func aMissingExportFolderIsReportedAndStopsNoUpload() throws {
        let folder = try site.makeFolder("stick")
        try site.post("/settings/connections/folder", ["folder": folder])
        try FileManager.default.removeItem(atPath: folder)
        try site.addRide()
        site.runRound()
        #expect(try site.queue().contains("cannot be written"))
        #expect(try Connections(site.logbook).waiting().map(\.delivery.target) == [.folder])
    }
}
