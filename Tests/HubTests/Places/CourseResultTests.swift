import Foundation
import LiveRide
import Logbook
import PaincaveKit
import Quantities
import Routes
import TestSupport
import Testing

/// On the simulated bike, whose results are kept as a real one's are.
@Suite struct CourseResultTests {
    private let site: Site

    init() throws {
        site = try Site()
        try site.settleIn()
    }

    private var ride: Loose {
        get throws { try site.get("/api/ride").json }
    }

    private func addHill() throws -> CourseID {
        try site.upload("N46E010.hgt", MadeHeights.slope)
        try site.upload("north.gpx", MadeHeights.flatRoute.utf8)
        return try site.newestPlace.id
    }

    private func rideToTheFinish() throws {
        while try ride["road"]["finish_s"].number == nil {
            site.hub.pass(seconds: 5)
        }
    }

    /// Returns the ride's page.
    @discardableResult private func finish() throws -> String {
        let id = try #require(try ride["id"].text)
        try site.post("/api/ride/finish")
        site.clock.pass(seconds: 3600)
        return try site.get("/history/\(id)").text
    }

    private func litStreetCount(in id: CourseID) throws -> Int {
        guard case .city(_, let lit) = try site.logbook.places.shape(of: id, simulated: true) else { return 0 }
        return lit.count
    }

    @Test func theFinishGivesAResultAndASecondLapItsOwnTime() throws {
        let hill = try addHill()
        try site.startRiding(["course": hill.rawValue])
        try rideToTheFinish()
        #expect(try ride["display"]["status"].text?.hasPrefix("Finished in ") == true)
        try site.post("/api/ride/go-again")
        #expect(try ride["display"]["progress"].text == "1.0 km to go, 54 m up")
        try rideToTheFinish()
        #expect(try ride["display"]["status"].text?.contains("best") == true)

        let page = try finish()
        for words in ["Lap 1: Start to finish", "Lap 2: Start to finish", "Height over the ride"] {
            #expect(page.contains(words))
        }
        let detail = try site.logbook.places.detail(hill, simulated: true)
        let best = try #require(detail.results.bestTimes.first?.finishSeconds)
        #expect(isClose(detail.climbs.first?.bestSeconds, to: best, within: 0.02))
    }

    @Test(arguments: [("partner", 1), ("bunch", 0)])
    func draftingNeverCountsTowardABestTime(company: String, bestCount: Int) throws {
        let hill = try addHill()
        try site.startRiding(["course": hill.rawValue, "company": company, "wkg": "2,0"])
        try rideToTheFinish()
        try finish()
        let detail = try site.logbook.places.detail(hill, simulated: true)
        #expect(detail.results.bestTimes.count == bestCount)
        #expect(detail.climbs.compactMap(\.bestSeconds).count == bestCount)

        try site.startRiding(["course": hill.rawValue])
        #expect(try (ride["road"]["ghost_m"].number != nil) == (bestCount > 0))
    }

    @Test func twoOfTheHouseSeeEachOtherWithTheSameGap() throws {
        let hill = try addHill()
        let partner = try site.addPerson("Partner")
        try site.post("/ride/together", ["course": hill.rawValue, "with": "\(partner.person.id)", "simulate": "yes"])
        try site.get("/ride/tiles/0/0")
        site.hub.pass(seconds: 120)

        let rides = try site.get("/api/rides").json.list
        let gaps = rides.compactMap { $0["road"]["riders"].list.first?["gap_s"].number }
        let roads = rides.map { $0["road"] }
        let lead = (roads[0]["metres"].number ?? 0) - (roads[1]["metres"].number ?? 0)
        #expect(gaps.count == 2)
        #expect(gaps[0] == -gaps[1])
        #expect(isClose(gaps[1], to: lead / (roads[0]["speed_m_per_s"].number ?? 1), within: 2))
        #expect(rides[0]["display"]["company"].text?.hasSuffix(" s ahead of Partner") == true)
        #expect(roads[0]["riders"].list.first?["trail"].list.isEmpty == false)
    }

    @Test func aRacesGapLastsToTheLineAndItsPageNamesBoth() throws {
        let hill = try addHill()
        let partner = try site.addPerson("Partner")
        let other = "\(partner.person.id)"
        try site.post("/ride/together", ["course": hill.rawValue, "with": other, "race": "yes", "simulate": "yes"])
        site.hub.pass(seconds: 20)
        try site.post("/api/ride/pause", ["rider": other])
        site.hub.pass(seconds: 40)
        try site.post("/api/ride/resume", ["rider": other])
        try rideToTheFinish()
        try site.post("/api/ride/pause")
        let gap = try #require(try ride["road"]["riders"].list.first?["gap_s"].number)
        site.hub.pass(seconds: 60)
        #expect(try isClose(ride["road"]["riders"].list.first?["gap_s"].number, to: gap, within: 1.5))

        try site.post("/api/ride/finish", ["rider": other])
        let page = try finish()
        #expect(page.contains(". Partner") && page.contains(". Me"))
    }

    @Test func aCityThatIsFetchedAgainKeepsItsLitStreets() throws {
        try site.upload("block.osm", MadeFiles.osm.utf8)
        let first = try site.newestPlace.id
        try site.startRiding(["course": first.rawValue])
        site.hub.pass(seconds: 400)
        #expect(try finish().contains("New streets"))

        let moved = MadeFiles.osm.replacing(/lat="60([.0-9]*)"/, maxReplacements: 1) { _ in #"lat="59.9999""# }
        try site.upload("block.osm", moved.utf8)
        let second = try site.newestPlace.id
        #expect(second != first)
        #expect(try litStreetCount(in: second) == litStreetCount(in: first))
        #expect(try litStreetCount(in: second) > 0)
    }

    @Test func todayAndAWorkoutsPageRememberTheLastPlace() throws {
        #expect(try !site.get("/").text.contains("Ride it on"))
        let simulated = try Site { $0.simulatesBike = true }
        try simulated.settleIn()
        try simulated.startRiding(["course": "built-in-three-hills"])
        try simulated.post("/api/ride/finish")
        #expect(try simulated.get("/").text.contains("Ride it on Three Hills"))
        #expect(try simulated.get("/workouts/built-in-first-spin").text.contains(#"built-in-three-hills" selected"#))
    }
}
