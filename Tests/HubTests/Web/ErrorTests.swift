import Foundation
import Logbook
import PaincaveKit
import Quantities
import TestSupport
import Testing

@Suite struct ErrorTests {
    private struct Mishap: Error, CustomStringConvertible {
        let description = "Ada's key is hunter2"
    }

    private struct FailingArchiver: Archiver {
        func open(_ kind: ArchiveKind, path: String) throws(Problem) -> any ArchiveEntries { throw Problem("Unused.") }
        func open(_ kind: ArchiveKind, bytes: [UInt8]) throws(Problem) -> any ArchiveEntries {
            throw Problem("Unused.")
        }
        func writeZip(to path: String, _ fill: (any ZipContents) throws -> Void) throws { throw Mishap() }
    }

    private static let queuedSet = Call.post("/api/strength/1/log", ["id": "a", "exercise": "squat-1", "amount": "12"])

    private let site: Site

    init() throws {
        site = try Site {
            $0.personName = "Ada"
            $0.archiver = FailingArchiver()
        }
    }

    @Test func anUnexpectedErrorIsLoggedOnceByItsRouteAndKind() throws {
        let response = site.send(.get("/history/everything.zip", ["note": "hunter2"]))
        #expect(response.status == 500)
        #expect(response.text.contains("Something went wrong inside paincave."))
        #expect(!response.text.contains("hunter2"))

        try #require(site.log.all.count == 1)
        let line = site.log.all[0]
        #expect(line.hasPrefix("/history/everything.zip failed with status 500: Mishap"))
        #expect(!line.contains("Ada"))
        #expect(!line.contains("hunter2"))
    }

    @Test func aFailedWriteIsLoggedWithoutTheAddressOrWhatWasTyped() throws {
        let ride = try site.addRide()
        try site.setHistoryLocked(true)
        let response = site.send(.post("/history/\(ride)", ["title": "To the clinic", "notes": "Knee hurts"]))

        #expect(response.status == 500)
        #expect(response.text.contains("Check that this user may write there."))
        let line = "/history/:id failed with status 500: paincave.sqlite: attempt to write a readonly database"
        #expect(site.log.all == [line])
    }

    @Test(arguments: [
        (Call.post("/trends/ftp", ["ftp": "lots"]), 400, "FTP"),
        (Call.post("/devices/choose"), 400, "The field \"device\" is missing."),
        (Call.post("/api/relay/tab", body: "{".utf8), 400, "not the JSON"),
        (Call.get("/nowhere"), 404, "There is nothing here."),
        (Call.get("/history/unknown"), 404, "There is nothing here."),
        (Call.post("/api/ride/fly"), 404, "There is nothing here."),
        (Call.post("/calendar/unknown/remove"), 404, "no longer on the calendar"),
        (Call.get("/people"), 405, "another method"),
        (Call(method: "DELETE", path: "/history"), 405, "another method"),
        (Call.post("/api/ride/pause"), 409, "There is no ride."),
        (Call.post("/devices/choose", ["device": "gone"]), 409, "no longer in range"),
    ])
    func aMistakeIsExplainedAndNotLogged(call: Call, status: Int, words: String) throws {
        let response = site.send(call.with(header: "Accept", "application/json"))
        #expect(response.status == status)
        let message = try #require(try response.json["error"].text)
        #expect(message.contains(words))
        #expect(site.log.all == [])
    }

    @Test func aBrowserIsRefusedWithAPage() {
        let response = site.send(.get("/nowhere"))
        #expect(response.header("Content-Type") == "text/html; charset=utf-8")
        #expect(response.header("Content-Security-Policy") != nil)
        #expect(response.text.contains("That did not work"))
    }

    @Test func aSecondRideIsRefusedWhileOneIsUnderWay() throws {
        try site.startRiding()
        let first = site.hub.snapshot.ticket?.id
        #expect(site.send(.post("/ride")).status == 409)
        #expect(site.hub.snapshot.ticket?.id == first)
    }

    @Test(arguments: [(64_000, 303, "Bo"), (64_001, 413, "Ada")])
    func aFormHasALimit(length: Int, status: Int, nameAfter: String) throws {
        let form = "name=Bo&padding=".padding(toLength: length, withPad: "x", startingAt: 0)
        #expect(site.send(.post("/settings", body: form.utf8)).status == status)
        #expect(try site.logbook.person.name == nameAfter)
    }

    @Test(arguments: ["name=%", "name=%ff%fe", "%ff=1", "=&&=", "name=a b#c", "name=\u{0}"])
    func aBadlyEncodedFormIsNoFaultOfTheHub(form: String) {
        #expect(site.send(.post("/settings", body: form.utf8)).status < 500)
    }

    @Test(arguments: [("amount", "-3"), ("amount", ""), ("exercise", "juggling-1"), ("time", "noon")])
    func aQueuedSetThatCanNeverBeKeptIsUnprocessable(field: String, value: String) throws {
        #expect(site.send(Self.queuedSet.with(field: field, value)).status == 422)
        #expect(try site.logbook.strength.allSets().isEmpty)
        #expect(site.log.all == [])
    }

    @Test(arguments: [
        Call.post("/api/strength/nobody/log", ["exercise": "squat-1", "amount": "12"]),
        Call.post("/api/strength/1/undo"),
        Call.post("/api/strength/1/move-up", ["exercise": "squat-2", "level": "9"]),
        Call.post("/api/strength/1/finish", ["started": "noon"]),
    ])
    func noSenselessChangeHoldsUpAPhonesQueue(_ call: Call) {
        #expect(site.send(call).status == 422)
    }

    @Test func aQueuedSetFindsItsPersonByUID() throws {
        let other = try site.logbook.household.logbook(named: "Bo", addingIfUnknown: true)
        try site.post("/api/strength/\(other.person.uid)/log", ["exercise": "squat-1", "amount": "12"])
        #expect(try other.strength.allSets().map(\.reps) == [12])
    }

    @Test func aQueuedSetThatTheHubFailedToKeepCanComeAgain() throws {
        try site.setHistoryLocked(true)
        #expect(site.send(Self.queuedSet).status == 500)
        #expect(site.log.all.count == 1)

        try site.setHistoryLocked(false)
        try site.succeed(Self.queuedSet)
        #expect(try site.logbook.strength.allSets().map(\.amount) == [12])
    }
}
