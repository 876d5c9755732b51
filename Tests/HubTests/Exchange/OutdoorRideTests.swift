import Exchange
import Foundation
import Logbook
import PaincaveKit
import Seams
import Testing

@Suite struct OutdoorRideTests {
    private static let listing = """
        [{"id": "i1", "name": "Round the lake", "type": "GravelRide", "file_type": "fit", "source": "GARMIN_CONNECT"},
         {"id": "i2", "name": "Ours", "type": "VirtualRide", "file_type": "fit", "source": "UPLOAD"},
         {"id": "i3", "name": "Turbo", "type": "Ride", "trainer": true, "file_type": "fit"},
         {"id": "i4", "name": "A run", "type": "Run", "file_type": "fit"},
         {"id": "i5", "name": "By hand", "type": "Ride", "file_type": null},
         {"id": "6", "source": "STRAVA"}]
        """

    private let site: Site

    init() throws {
        site = try Site()
        try Connections(site.logbook).setIntervalsKey("my-key")
    }

    private func fetch(fileStatus: Int = 200) throws {
        let file = try Data(MadeFiles.fit())
        site.internet.answer { request in
            switch request.url.lastPathComponent {
            case "activities": ServiceReply(status: 200, body: Data(Self.listing.utf8))
            case "file": ServiceReply(status: fileStatus, body: file)
            default: ServiceReply(status: 200, body: Data("[]".utf8))
            }
        }
        site.clock.pass(seconds: 3601)
        site.runRound(fetchingPlans: true)
    }

    private var filesAskedFor: [String] {
        site.internet.requests.map(\.url.path).filter { $0.hasSuffix("file") }
    }

    @Test func onlyOutdoorRidesComeInAndOnlyOnce() throws {
        try fetch()
        try fetch()
        #expect(try site.logbook.history.activities().map(\.header.title) == ["Round the lake"])
        #expect(filesAskedFor == ["/api/v1/activity/i1/file"])
        #expect(try Connections(site.logbook).waiting().isEmpty)
    }

    @Test func aDeletedOneStaysDeleted() throws {
        try fetch()
        try site.post("/history/\(site.logbook.history.latestEntry().id)/delete")
        try fetch()
        #expect(try site.logbook.history.activities().isEmpty)
    }

    @Test(arguments: [(404, "Round the lake could not be brought in"), (503, "a fault of its own")])
    func aFailureIsToldAndTriedAgain(status: Int, complaint: String) throws {
        try fetch(fileStatus: status)
        #expect(try site.queue().contains(complaint))
        try fetch()
        #expect(try site.logbook.history.activities().count == 1)
        #expect(try !site.queue().contains(complaint))
    }
}
