import Cityscape
import Meshes
import Quantities
import Routes
import TestSupport
import Testing

@Suite struct CityRideTests {
    private func sample(_ name: String) throws -> City {
        try SketchMap.city(from: Shared.bytes("samples/city/" + name), isPBF: name.hasSuffix("pbf"))
    }

    private func course(in city: City, game: CityCourse.Game = .explore, onAutopilot: Bool) -> CityCourse {
        var course = CityCourse(city, game: game, lit: [], seed: 3, onAutopilot: onAutopilot)
        course.rules = CityRules(ftp: Watts(200), kilograms: 83)
        return course
    }

    @Test func theAutopilotLightsTheBuiltInTown() throws {
        try checkAutopilot(in: #require(City.builtIn), seconds: 5000)
    }

    @Test(.enabled(if: Shared.isPresent), arguments: ["helsinki.osm.pbf", "helsinki-centre.osm"])
    func theAutopilotLightsARealCity(name: String) throws {
        let city = try sample(name)
        #expect(city.streets.streets.contains { $0.name == "Eteläranta" })
        #expect(city.buildings.count > 150)
        checkAutopilot(in: city, seconds: 25_000)
    }

    /// It never jumps, never sticks, and lights most streets without riding them all twice.
    private func checkAutopilot(in city: City, seconds: Int) {
        let speed = 8.0
        let course = course(in: city, onAutopilot: true)
        let map = city.streets
        var ride = CityRide(course)
        var longestStep = 0.0
        var metresOnLeg = 0.0
        var mostMetresOnALeg = 0.0
        var metresToLightMost = 0.0
        for second in 1...seconds {
            let offsetBefore = ride.offset
            let pointBefore = ride.point(in: map)
            ride.advance(metres: speed, in: course)
            longestStep = max(longestStep, ride.point(in: map).distance(to: pointBefore))
            metresOnLeg = ride.offset == offsetBefore + speed ? metresOnLeg + speed : 0
            mostMetresOnALeg = max(mostMetresOnALeg, metresOnLeg)
            if ride.litShare(in: course) < 0.9 {
                metresToLightMost = Double(second) * speed
            }
        }
        let longestStreet = map.lengths.max() ?? 0
        #expect(longestStep < speed + 0.001)
        #expect(mostMetresOnALeg <= longestStreet)
        #expect(ride.litShare(in: course) > 0.999)
        #expect(metresToLightMost < 2 * map.metres)
    }

    @Test func neitherRiderNorCameraEntersABuildingOfTheTown() throws {
        #expect(try timesInsideABuilding(of: #require(City.builtIn), overMetres: 5000) == 0)
    }

    @Test(.enabled(if: Shared.isPresent)) func neitherRiderNorCameraEntersARealBuilding() throws {
        #expect(try timesInsideABuilding(of: sample("helsinki.osm.pbf"), overMetres: 50_000) == 0)
    }

    private func timesInsideABuilding(of city: City, overMetres metres: Double) -> Int {
        let scenery = CityScenery(city)
        let course = Course.city(course(in: city, onAutopilot: true))
        var houses = Grid<[[Point]]>(cellMetres: 30)
        for building in city.buildings where building.base < 3 {
            houses.add(building.rings, covering: BoundingBox(aroundRings: building.rings))
        }
        var journey = Journey(course)
        var times = 0
        while journey.metres < metres {
            journey.rideOneSecond(on: course, watts: 400, physics: RoadPhysics(kilograms: 83))
            let trail = scenery.trail(of: journey)[7...12].map { Point($0.place.x, -$0.place.z) }
            // The page rounds corners by the mean of the trail's neighbouring points.
            let rounded = zip(trail, trail.dropFirst(2)).map { before, after in (before + after) * 0.5 }
            times += (trail + rounded).count { point in
                houses.items(near: point, within: 0).contains(where: point.isInside)
            }
        }
        return times
    }

    @Test(arguments: [(nil, 0), (.left, 90), (.right, -90)] as [(CityRide.Steering?, Double)])
    func withNoWordTheRiderGoesStraightAndAnArrowTurns(steering: CityRide.Steering?, degrees: Double) throws {
        let course = try course(in: #require(City.builtIn), onAutopilot: false)
        var ride = CityRide(course)
        let first = ride.leg
        if let steering {
            ride.steer(steering, in: course)
        }
        ride.advance(metres: ride.metresToJunction(in: course.map) + 1, in: course)
        #expect(isClose(course.map.turn(from: first, to: ride.leg), to: degrees, within: 20))
        #expect(ride.newlyLit.map { course.map.streets[$0] } == [course.map.street(first)])
    }

    @Test(arguments: [(9.0, "Delivered", true), (2.0, "Too late", false)])
    func aCourierScoresOnlyInTime(speed: Double, news: String, scores: Bool) throws {
        let course = try course(in: #require(City.builtIn), game: .courier, onAutopilot: true)
        var ride = CityRide(course)
        for _ in 0..<1000 where ride.courier?.news == nil {
            ride.advance(metres: speed, in: course)
        }
        let courier = try #require(ride.courier)
        #expect(courier.news?.hasPrefix(news) == true)
        #expect((courier.score > 0) == scores)
        #expect(courier.job != nil)
    }
}
