import Archives
import Certificates
import Exchange
import Foundation
import LiveRide
import Logbook
import PaincaveKit
import Quantities
import TestSupport
import Testing
import WebApp

/// A whole hub that is asked in memory. Its clocks move, and its rides are sent on, only when a test says so.
final class Site {
    /// A Monday. The clock begins at its noon, in UTC.
    static let today = "2026-03-02"

    let folder: TemporaryFolder
    let paincave: Paincave
    let clock = StillClock(unixTime: 1_772_452_800)
    let internet = FakeInternet()
    let log = LogLines()
    let radio = ScriptedRadio()
    let network = ScriptedNetwork()
    let bluetooth = ScriptedBroadcaster()

    /// Every call that `get`, `post` and `upload` have made.
    private(set) var calls: [Call] = []

    init(_ adjust: (inout Paincave.Configuration) -> Void = { _ in }) throws {
        folder = try TemporaryFolder()
        var configuration = Paincave.Configuration(dataFolder: URL(filePath: folder.path + "/data"))
        configuration.transports = [radio]
        configuration.networkTransport = network
        configuration.broadcasters = [.bluetooth: bluetooth]
        configuration.pace = .byHand
        configuration.clock = clock.wallClock
        configuration.log = log.log
        configuration.services = OutsideServices(client: internet)
        configuration.archiver = LibArchive()
        configuration.pngDecoder = MadeHeights.levelDecoder
        configuration.listener = FakeListener()
        configuration.https = HTTPSParts(certifier: GnuTLS()) { _ in FakeListener() }
        configuration.doctor = Doctor(on: FakeComputer(), clock: clock)
        configuration.zwiftFolder = folder.path + "/zwift"
        adjust(&configuration)

        paincave = try Paincave(configuration)
        paincave.hub.start()
    }

    deinit {
        paincave.stop()
    }

    var hub: Hub { paincave.hub }

    /// The first person's, as they are now.
    var logbook: Logbook {
        get throws { try paincave.logbook.reloaded() }
    }

    /// Whatever the answer is.
    func send(_ call: Call) -> Response {
        paincave.webApp.respond(to: call.request)
    }

    /// A refusal ends the test.
    @discardableResult
    func succeed(_ call: Call) throws -> Response {
        let response = send(call)
        try #require(response.status < 400, "\(call.method) \(call.path): \(response.text.suffix(400))")
        calls.append(call)
        return response
    }

    @discardableResult
    func get(_ path: String, _ fields: Call.Fields = [:]) throws -> Response {
        try succeed(.get(path, fields))
    }

    @discardableResult
    func post(_ path: String, _ fields: Call.Fields = [:]) throws -> Response {
        try succeed(.post(path, fields))
    }

    /// Imports a file, and returns the report.
    @discardableResult
    func upload(_ name: String, _ bytes: some Sequence<UInt8>) throws -> Loose {
        try succeed(.post("/api/import", ["name": name], body: bytes)).json
    }

    /// The page that a browser shows after that redirect, with any notice on it.
    func page(after redirect: Response) throws -> String {
        let location = try #require(redirect.location)
        return try succeed(Call.get(location).withCookies(of: redirect)).text
    }
}
