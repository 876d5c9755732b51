import Logbook
import PaincaveKit
import Planning
import Quantities
import Testing

@Suite struct CoachTests {
    private let site: Site

    init() throws {
        site = try Site()
        try site.settleIn()
    }

    private func lookAfter(days: Int) throws -> String {
        site.clock.pass(seconds: days * 86_400)
        return try site.get("/").text
    }

    @Test(arguments: TrainingPlan.all.map(\.name))
    func aFixedPlanStaysAsItIsHoweverMuchIsMissed(name: String) throws {
        let fields: Call.Fields = ["plan": name, "day": Site.today, "weekday": "1", "weekday": "3", "weekday": "5"]
        try site.post("/calendar/plan", fields)
        let laid = try site.plannedRides()
        #expect(try !lookAfter(days: 14).contains("Your plan has changed"))
        #expect(try site.plannedRides() == laid)
    }

    @Test func mendingLeavesWhatTheRiderPlacedOrMoved() throws {
        try site.post("/plan", ["hours": "6", "days": "135"])
        let moved = try #require(try site.plannedRides().first { $0.day.iso == "2026-03-12" })
        try site.post("/calendar/\(moved.id)/change", ["day": "2026-03-13"])
        try site.post("/calendar", ["workout": LibraryEntry.firstRideID.rawValue, "day": "2026-03-15"])

        #expect(try lookAfter(days: 7).contains("You missed 3 rides"))
        let week = try site.plannedRides().filter { ("2026-03-11"..."2026-03-15").contains($0.day.iso) }
        #expect(week.map(\.day.iso) == ["2026-03-13", "2026-03-14", "2026-03-15"])
        #expect(week.first?.workoutID == moved.workoutID)
        #expect(week.last?.workoutID == LibraryEntry.firstRideID)
    }
}
