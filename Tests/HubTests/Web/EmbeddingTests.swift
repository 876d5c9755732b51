import Foundation
import LiveRide
import PaincaveKit
import Quantities
import TestSupport
import Testing

/// `Paincave` as an app uses it, with no listener, archiver or transport.
@Suite(.timeLimit(.minutes(10))) final class EmbeddingTests {
    private let folder: TemporaryFolder
    private let configuration: Paincave.Configuration
    private let paincave: Paincave

    init() throws {
        folder = try TemporaryFolder()
        var configuration = Paincave.Configuration(dataFolder: URL(filePath: folder.path))
        configuration.simulatesBike = true
        configuration.pace = .byHand
        configuration.clock = StillClock(unixTime: 1_772_452_800).wallClock
        configuration.log = LogLines().log
        configuration.services = OutsideServices(client: FakeInternet())
        self.configuration = configuration
        paincave = try Paincave(configuration)
        try paincave.start()
    }

    deinit {
        paincave.stop()
    }

    private func post(_ path: String) async throws {
        let response = await paincave.response(to: Request("POST", path))
        try #require(response.status < 400, "\(response.text)")
    }

    private func openStream(_ path: String = "/api/ride/events") async throws -> EventStream {
        let response = await paincave.response(to: Request("GET", path))
        return try #require(response.stream)
    }

    private func snapshot(in stream: EventStream, whoseStateIs state: String) async throws -> Loose? {
        for await event in stream {
            guard let snapshot = try EventStream.json(in: event) else { continue }
            if snapshot["state"].text == state { return snapshot }
        }
        return nil
    }

    @Test func theStreamFollowsTheRide() async throws {
        let stream = try await openStream()
        try await post("/ride/simulated")
        paincave.hub.pass(seconds: 30)
        let riding = try #require(try await snapshot(in: stream, whoseStateIs: "riding"))
        #expect(riding["title"].text == "First Spin")

        try await post("/api/ride/pause")
        let paused = try #require(try await snapshot(in: stream, whoseStateIs: "paused"))
        #expect(paused["elapsed_s"].whole == paincave.hub.snapshot.ride.elapsedSeconds)
    }

    @Test func aFinishedRideIsOnTheHistoryPage() async throws {
        try await post("/ride/simulated")
        paincave.hub.pass(seconds: 30)
        try await post("/api/ride/finish")
        let page = await paincave.response(to: Request("GET", "/history"))
        #expect(page.text.contains("First Spin"))
    }

    @Test func aCancelledStreamMakesRoomForTheBrowsersNext() async throws {
        let path = "/api/ride/events?browser=tv"
        var streams: [EventStream] = []
        for _ in 1...3 {
            try await streams.append(openStream(path))
        }
        #expect(await paincave.response(to: Request("GET", path)).status == 429)

        let first = streams[0]
        let reader = Task { for await _ in first {} }
        reader.cancel()
        await reader.value
        #expect(await paincave.response(to: Request("GET", path)).status == 200)
    }

    @Test(arguments: ["/api/ride/events", "/api/relay/events"])
    func stoppingEndsAStream(path: String) async throws {
        let stream = try await openStream(path)
        let reader = Task { for await _ in stream {} }
        paincave.stop()
        await reader.value
        #expect(stream.isClosed)
    }

    @Test func aFolderTakesOneHubAtATime() throws {
        let complaint = try #require(refusal { try Paincave(configuration) })
        #expect(complaint.contains("already running"))
    }

    @Test func stoppingFreesTheFolderForAHubThatGoesOnWithTheRide() async throws {
        try await post("/ride/simulated")
        paincave.hub.pass(seconds: 30)
        let ride = try #require(paincave.hub.snapshot.ticket)
        paincave.stop()

        let next = try Paincave(configuration)
        defer { next.stop() }
        try next.start()
        let snapshot = try await next.response(to: Request("GET", "/api/ride")).json
        #expect(snapshot["id"].text == ride.id.rawValue)
        #expect(snapshot["state"].text == "paused")
    }

    @Test(arguments: [("POST", "/ride/simulated"), ("GET", "/api/ride/events")])
    func aStoppedHubAnswersNothing(method: String, path: String) async {
        paincave.stop()
        #expect(await paincave.response(to: Request(method, path)).status == 503)
        #expect(paincave.hub.ride() == nil)
    }

    @Test func withoutAListenerNoOtherScreensAreOffered() async {
        #expect(refusal { try paincave.listen(port: 0, onNetwork: false) }?.contains("without a server") == true)
        let settings = await paincave.response(to: Request("GET", "/settings"))
        #expect(settings.status == 200)
        #expect(!settings.text.contains("/settings/network"))
    }
}
