import Foundation
import Quantities
import Routes
import TestSupport
import Testing

@Suite struct GroundTests {
    private func city(_ map: SketchMap, on formula: @escaping (Point) -> Double?) throws -> City {
        let city = try map.city()
        return try city.standing(on: #require(Ground(under: city, from: MadeLand(formula: formula))))
    }

    /// The spur runs on for as much again, and its middle 222 m have those tags.
    private func blockWithMiddleOfSpur(_ tags: [String: String]) -> SketchMap {
        var map = SketchMap.block
        map.nodes += [SketchMap.Node(id: 6, east: 60, north: 0), SketchMap.Node(id: 7, east: 80, north: 0)]
        map.ways.append(SketchMap.Way(id: 3, nodes: [5, 6], tags: map.ways[1].tags.merging(tags) { $1 }))
        map.ways.append(SketchMap.Way(id: 4, nodes: [6, 7], tags: map.ways[1].tags))
        return map
    }

    private func heightAtMiddleOfSpur(in map: StreetMap) throws -> Double? {
        let leg = try #require(map.legs.first { map.street($0).name == "Spur" })
        return map.height(on: leg, at: map.length(of: leg) / 2)
    }

    @Test func groundKeepsItsHeightsAcrossTilesAndThroughStorage() throws {
        let route = try MadeLand.route([(500, 0)])
        let ground = try #require(Ground(under: route, from: MadeLand { 300 + 0.01 * $0.x - 0.005 * $0.y }))
        // Four tiles meet at the origin.
        #expect(isClose(ground.height(at: MadeLand.origin), to: 300, within: 0.1))
        #expect(isClose(ground.height(at: MadeLand.origin.moved(by: Point(20_000, 0))), to: 500, within: 0.2))
        #expect(try GroundRecord.ground(in: GroundRecord.bytes(of: ground), source: .files) == ground)
    }

    @Test func aPlaceThatIsOnlyHalfKnownGetsNoGround() throws {
        let route = try MadeLand.route([(2000, 0)])
        #expect(Ground(under: route, from: MadeLand { $0.x < 1000 ? 5 : nil }) == nil)
    }

    @Test func theLongestRouteNeedsABoundedNumberOfTiles() throws {
        let ends = [0, 17.9].map { Route.TrackPoint(place: .at(0, $0), elevation: nil) }
        #expect(try GroundPlan(for: Route(name: "Far", segments: [ends])).tiles.count <= 128)
    }

    @Test(arguments: [(0.0, 100.0), (0.02, 40.0)])
    func onlyARouteWithoutHeightsTakesTheGrounds(ownGrade: Double, ascent: Double) throws {
        let route = try MadeLand.route([(2000, ownGrade)])
        let ground = try #require(Ground(under: route, from: MadeLand { 500 + 0.05 * $0.x + 3 * sin($0.x / 20) }))
        let grounded = route.standing(on: ground)
        #expect(isClose(grounded.ascent, to: ascent, within: 3))
        #expect(grounded.steepestGrade < 0.06)
        #expect((grounded.id == route.id) == (ownGrade > 0))
    }

    @Test func theSeaBedDoesNotPullACoastRoadUnder() throws {
        let route = try MadeLand.route([(2000, 0)])
        let ground = try #require(Ground(under: route, from: MadeLand { abs($0.x - 1000) < 200 ? -80 : 4 }))
        #expect(route.standing(on: ground).elevations.allSatisfy { $0 >= 0 })
    }

    @Test func aCliffMakesNoStreetAWallAndAJunctionHasOneHeight() throws {
        let map = try city(.block) { $0.x > 110 ? 90 : 10 }.streets
        #expect(try #require(map.steepestGrade) < 0.145)
        for legs in map.leaving {
            #expect(Set(legs.map { map.height(on: $0, at: 0) }).count == 1)
        }
    }

    @Test func theTrainerFeelsACitysHill() throws {
        let city = try city(.block) { 100 + 0.05 * $0.x }
        let course = Course.city(CityCourse(city, game: .explore, lit: [], seed: 1, onAutopilot: true))
        var journey = Journey(course)
        var grades: [Double] = []
        for _ in 0..<400 {
            journey.rideOneSecond(on: course, watts: 200, physics: RoadPhysics(kilograms: 80))
            grades.append(journey.grade(on: course))
        }
        #expect(isClose(grades.max(), to: 0.05, within: 0.006))
        #expect(isClose(grades.min(), to: -0.05, within: 0.006))
        #expect(try #require(journey.position(on: course).elevation) >= 100)
    }

    @Test(arguments: [("bridge", -40.0), ("tunnel", 40.0)])
    func aBridgeSpansAValleyAndATunnelPassesUnderAHill(tag: String, relief: Double) throws {
        func land(at point: Point) -> Double { abs(point.x - 556) < 70 ? 100 + relief : 100 }
        let built = try city(blockWithMiddleOfSpur([tag: "yes"]), on: land).streets
        let plain = try city(blockWithMiddleOfSpur([tag: "no"]), on: land).streets
        #expect(try isClose(heightAtMiddleOfSpur(in: built), to: 100, within: 0.5))
        #expect(try abs((heightAtMiddleOfSpur(in: plain) ?? 100) - 100) > 15)
    }

    @Test func companyFeelsTheHillAlsoBeyondTheRidersStreet() throws {
        let map = try city(.block) { 100 + 0.05 * $0.x }.streets
        let spur = try #require(map.legs.first { map.street($0).name == "Spur" })
        #expect(map.grade(on: spur, at: 5000) == map.grade(on: spur, at: map.length(of: spur)))
        #expect(map.grade(on: spur, at: 5000) != 0)
    }

    @Test func heightsBridgesAndTunnelsSurviveACapture() throws {
        let city = try city(blockWithMiddleOfSpur(["tunnel": "yes"])) { 100 + 0.03 * $0.x }
        var cityCourse = CityCourse(city, game: .courier, lit: [], seed: 1, onAutopilot: true)
        cityCourse.rules = CityRules(ftp: Watts(200), kilograms: 80)
        let course = Course.city(cityCourse).anonymous
        let json = try JSONEncoder().encode(CourseRecord(course))
        #expect(try JSONDecoder().decode(CourseRecord.self, from: json).course == course)
        #expect(!String(decoding: json, as: UTF8.self).contains("osm"))
        #expect(try #require(Journey(course).position(on: course).elevation) < 50)
    }
}
