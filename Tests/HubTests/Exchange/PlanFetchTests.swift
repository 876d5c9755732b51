import Exchange
import Foundation
import Logbook
import PaincaveKit
import Testing

@Suite struct PlanFetchTests {
    private static let hour = 3600

    private let site: Site

    /// With one ride fetched, for 5 March.
    init() throws {
        site = try Site()
        try Connections(site.logbook).setIntervalsKey("my-key")
        site.internet.answerCalendar(MadeFiles.plan(on: "2026-03-05"))
        site.runRound(fetchingPlans: true)
    }

    private var planRequestCount: Int { site.internet.requests.count { $0.url.path.hasSuffix("/events") } }

    private func fetchAgain() {
        site.clock.pass(seconds: Self.hour + 1)
        site.runRound(fetchingPlans: true)
    }

    @Test func theNextFourWeeksAreAskedForAndPutOnTheCalendar() throws {
        let request = try #require(site.internet.requests.first)
        #expect(request.intervalsKey == "my-key")
        #expect(request.query("oldest") == "2026-03-02")
        #expect(request.query("newest") == "2026-03-29")
        #expect(try site.plannedDays() == ["2026-03-05"])
        #expect(try site.get("/calendar").text.contains("From the Coach"))
    }

    @Test func thePlanIsFetchedEveryHourAndNeverDoubled() throws {
        site.clock.pass(seconds: Self.hour - 1)
        site.runRound(fetchingPlans: true)
        #expect(planRequestCount == 1)

        site.clock.pass(seconds: 2)
        site.runRound(fetchingPlans: true)
        #expect(planRequestCount == 2)
        #expect(try site.plannedDays() == ["2026-03-05"])
        #expect(try site.logbook.library.ownCount() == 1)
    }

    @Test func aRideThatTheCoachMovesIsMoved() throws {
        site.internet.answerCalendar(MadeFiles.plan(on: "2026-03-07"))
        fetchAgain()
        #expect(try site.plannedDays() == ["2026-03-07"])
    }

    @Test func aRideThatTheRiderMovesStaysMoved() throws {
        let ride = try #require(try site.plannedRides().first)
        try site.post("/calendar/\(ride.id)/change", ["day": "2026-03-06"])
        fetchAgain()
        #expect(try site.plannedDays() == ["2026-03-06"])
    }

    @Test func aWithdrawnRideLeavesTheCalendar() throws {
        site.internet.answer("[]")
        fetchAgain()
        #expect(try site.plannedDays() == [])
    }

    @Test(arguments: [
        (401, "", "does not accept the API key"),
        (200, "<html>", "a calendar that paincave cannot read"),
        (200, MadeFiles.plan(on: "2026-03-05", zwo: "<nothing/>"), "could not be read"),
    ])
    func aFailedFetchIsReportedAndKeepsTheCalendar(status: Int, answer: String, complaint: String) throws {
        site.internet.answerCalendar(status: status, answer)
        fetchAgain()
        #expect(try site.queue().contains(complaint))
        #expect(try site.plannedDays() == ["2026-03-05"])
    }

    private func fetch(plannedOn day: String) {
        site.internet.answerCalendar(MadeFiles.plan(on: day))
        fetchAgain()
    }

    @Test func aRideThatTheCoachMovesAwayAndBackIsThere() throws {
        fetch(plannedOn: "2026-03-07")
        fetch(plannedOn: "2026-03-05")
        #expect(try site.plannedDays() == ["2026-03-05"])
    }

    @Test func aRideThatTheRiderRemovedStaysOffItsDay() throws {
        let ride = try #require(try site.plannedRides().first)
        try site.post("/calendar/\(ride.id)/remove")
        fetch(plannedOn: "2026-03-05")
        #expect(try site.plannedDays() == [])
        fetch(plannedOn: "2026-03-07")
        fetch(plannedOn: "2026-03-05")
        #expect(try site.plannedDays() == [])
    }
}
