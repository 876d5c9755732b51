import Activities
import Exchange
import Foundation
import Logbook
import PaincaveKit
import Quantities
import Testing

@Suite struct Concept2SyncTests {
    private let site: Site

    init() throws {
        site = try Site()
    }

    @Test func pagesAreCountedAndNoLinkIsFollowed() throws {
        site.internet.answerAsConcept2(pageCount: 3)
        try site.post("/settings/connections/concept2", ["token": " Bearer secret\n"])

        #expect(try site.logbook.history.activities().count == 3)
        let requests = site.internet.requests
        #expect(requests.map { $0.query("page") } == ["1", "2", "3"])
        #expect(
            requests.allSatisfy { $0.url.absoluteString.hasPrefix("https://log.concept2.com/api/users/me/results?") })
        #expect(requests.allSatisfy { $0.body == nil && $0.headers["Authorization"] == "Bearer secret" })
    }

    @Test func aResultIsDatedByItsEndAndItsOwnTimeZone() throws {
        site.internet.answerAsConcept2(pageCount: 1)
        try site.post("/settings/connections/concept2", ["token": "secret"])
        let start = try site.logbook.history.latestEntry().header.localStart
        #expect([start.iso, start.clockText] == ["2026-02-01T16:00:00Z", "18:00"])
    }

    @Test func aLaterSyncAsksOnlyForWhatHasChangedAndAddsNothingTwice() throws {
        site.internet.answerAsConcept2(pageCount: 2)
        try site.post("/settings/connections/concept2", ["token": "secret"])
        try site.post("/settings/connections/concept2/fetch")
        #expect(site.internet.requests.map { $0.query("updated_after") } == [nil, nil, "2026-02-28", "2026-02-28"])
        #expect(try site.logbook.history.activities().count == 2)
    }

    @Test func aRefusedTokenIsSaidAndNeverShown() throws {
        site.internet.answer(status: 401, #"{"message": "secret is wrong"}"#)
        let page = try site.page(after: site.post("/settings/connections/concept2", ["token": "secret"]))
        #expect(page.contains("does not accept the token"))
        #expect(!page.contains("secret"))
        #expect(!site.log.all.joined().contains("secret"))
    }
}

extension FakeInternet {
    /// One row of 2,000 m on each page, and a link to somewhere else.
    func answerAsConcept2(pageCount: Int) {
        answer { request in
            let page = """
                {"data": [{"date": "2026-02-0\(request.query("page") ?? "") 18:08:00", "timezone": "Europe/Helsinki",
                  "date_utc": null, "type": "rower", "distance": 2000, "time": 4800, "heart_rate": []}],
                 "meta": {"pagination": {"total_pages": \(pageCount), "links": {"next": "http://elsewhere.example/"}}}}
                """
            return ServiceReply(status: 200, body: Data(page.utf8))
        }
    }
}
