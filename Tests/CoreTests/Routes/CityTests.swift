import Archives
import Cityscape
import Meshes
import Quantities
import Routes
import TestSupport
import Testing

@Suite struct CityTests {
    private static func city(_ bytes: [UInt8], isPacked: Bool) throws -> City {
        try MapFile(isPacked ? .pbf(Deflate.expand) : .xml) {
            var rest = bytes[...]
            return {
                defer { rest = rest.dropFirst(50_000) }
                return Array(rest.prefix(50_000))
            }
        }.city(named: "Map").city
    }

    private static func sample(_ name: String) throws -> City {
        try city(Shared.bytes("samples/city/" + name), isPacked: name.hasSuffix("pbf"))
    }

    /// A block of streets with a spur, and the given elements besides.
    private static func block(with more: String = "") -> [UInt8] {
        let nodes = [(0, 0), (0, 2), (2, 2), (2, 0), (0, 4)].enumerated().map {
            "<node id='\($0 + 1)' lat='0.00\($1.0)' lon='0.00\($1.1)'/>"
        }
        let ways = [[1, 2, 3, 4, 1], [2, 5]].enumerated().map { id, nodes in
            "<way id='\(id)'>\(nodes.map { "<nd ref='\($0)'/>" }.joined())<tag k='highway' v='residential'/></way>"
        }
        return Array("<osm>\((nodes + ways).joined())\(more)</osm>".utf8)
    }

    private func course(in city: City, game: CityCourse.Game = .explore, onAutopilot: Bool) -> CityCourse {
        CityCourse(city, game: game, lit: [], seed: 3, onAutopilot: onAutopilot)
    }

    @Test(.enabled(if: Shared.isPresent), arguments: ["helsinki.osm.pbf", "helsinki-centre.osm"])
    func theAutopilotKeepsToTheStreetsAndLightsThem(name: String) throws {
        let city = try Self.sample(name)
        let (course, map) = (course(in: city, onAutopilot: true), city.streets)
        var ride = CityRide(course)
        var (here, furthestStep, longestStay, stay, litAfter) = (ride.point(in: map), 0.0, 0, 0, 0)
        for second in 1...25_000 {
            let leg = ride.leg
            ride.advance(metres: 8, in: course)
            furthestStep = max(furthestStep, (ride.point(in: map) - here).length)
            (here, stay) = (ride.point(in: map), ride.leg == leg ? stay + 1 : 0)
            longestStay = max(longestStay, stay)
            if ride.litShare(in: course) < 0.9 { litAfter = second * 8 }
        }
        #expect(furthestStep < 8.001 && Double(longestStay * 8) <= map.lengths.max() ?? 0)
        #expect(ride.litShare(in: course) > 0.999 && Double(litAfter) < 2 * map.metres)
        #expect(map.streets.contains { $0.name == "Eteläranta" } && city.buildings.count > 150)
    }

    @Test(.enabled(if: Shared.isPresent)) func neitherRiderNorCameraIsEverInsideABuilding() throws {
        let city = try Self.sample("helsinki.osm.pbf")
        let (scenery, course) = (CityScenery(city), Course.city(course(in: city, onAutopilot: true)))
        var houses = Grid<[[Point]]>(cellSize: 30)
        for building in city.buildings where building.base < 3 {
            houses.add(building.rings, covering: building.rings.flatMap(\.self))
        }
        var (journey, inside) = (Journey(course), 0)
        while journey.metres < 50_000 {
            journey.rideOneSecond(on: course, watts: 400, physics: RoadPhysics(kilograms: 83))
            // The page rounds corners by the mean of the trail's neighbouring points.
            let trail = scenery.trail(of: journey)[7...12].map { Point($0.place.x, -$0.place.z) }
            let rounded = zip(trail, trail.dropFirst(2)).map { ($0 + $1) * 0.5 }
            inside += (trail + rounded).count { point in
                houses.items(near: [point], within: 0).contains(where: point.isInside)
            }
        }
        #expect(inside == 0)
    }

    @Test(.enabled(if: Shared.isPresent), arguments: ["helsinki.osm.pbf", "helsinki-centre.osm"])
    func aCutOffMapIsRefused(name: String) throws {
        let bytes = try Shared.bytes("samples/city/" + name)
        for length in [3, 40, 5000, bytes.count / 2, bytes.count - 9] {
            let error = #expect(throws: Problem.self) {
                try Self.city(Array(bytes.prefix(length)), isPacked: name.hasSuffix("pbf"))
            }
            #expect(error?.description.contains("cut off") == true)
        }
    }

    @Test(.enabled(if: Shared.isPresent), arguments: 1...6) func aMutatedPackedMapIsRefused(seed: Int) throws {
        var random = SeededRandom(seed: UInt64(seed))
        let bytes = try Shared.bytes("samples/city/helsinki.osm.pbf").mutated(using: &random)
        #expect(throws: Problem.self) { try Self.city(bytes, isPacked: true) }
    }

    @Test func aMutatedMapIsRefusedOrCanBeRidden() {
        var random = SeededRandom(seed: 8)
        for _ in 0..<400 {
            do {
                let course = try course(
                    in: Self.city(Self.block().mutated(using: &random), isPacked: false), onAutopilot: true)
                var ride = CityRide(course)
                ride.advance(metres: 3 * course.map.metres, in: course)
                #expect(ride.litShare(in: course) > 0.99)
            } catch { #expect(error is Problem) }
        }
    }

    @Test func aDeadEndTurnsTheRiderRound() throws {
        let map = try Self.city(Self.block(), isPacked: false).streets
        let legs = 0..<2 * map.streets.count
        #expect(map.junctionCount == 1 && legs.allSatisfy { !map.exits(after: $0).isEmpty })
        #expect(legs.count { map.exits(after: $0) == [$0 ^ 1] } == 1)
    }

    @Test func aStreetThroughAHouseIsLeftOut() throws {
        let corners = [(-1, 29), (-1, 31), (1, 31), (1, 29)].enumerated().map {
            "<node id='\($0 + 10)' lat='\(Double($1.0) / 1e4)' lon='\(Double($1.1) / 1e4)'/>"
        }
        let house =
            "<way id='9'>\([10, 11, 12, 13, 10].map { "<nd ref='\($0)'/>" }.joined())<tag k='building' v='yes'/><tag k='height' v='30 ft'/></way>"
        let city = try Self.city(Self.block(with: corners.joined() + house), isPacked: false)
        #expect(city.buildings.map(\.height) == [9.1] && isClose(city.streets.metres, to: 4 * 222.4, within: 1))
    }

    @Test func withNoWordTheRiderGoesStraightAndAnArrowTurns() throws {
        let course = try course(in: #require(City.builtIn), onAutopilot: false)
        for (steering, degrees) in [(nil, 0), (.left, 90), (.right, -90)] as [(CityRide.Steering?, Double)] {
            var ride = CityRide(course)
            let first = ride.leg
            if let steering { ride.steer(steering, in: course) }
            ride.advance(metres: ride.metresToJunction(in: course.map) + 1, in: course)
            #expect(
                isClose(course.map.turn(from: first, to: ride.leg), to: degrees, within: 20)
                    && ride.newlyLit == [first / 2])
        }
    }

    @Test(arguments: [(9.0, true), (2.0, false)]) func aCourierScoresOnlyInTime(speed: Double, isInTime: Bool) throws {
        let course = try course(in: #require(City.builtIn), game: .courier, onAutopilot: true)
        var ride = CityRide(course)
        for _ in 0..<1000 where ride.courier?.news == nil { ride.advance(metres: speed, in: course) }
        #expect(ride.courier?.news?.hasPrefix(isInTime ? "Delivered" : "Too late") == true)
        #expect((ride.courier?.score ?? 0 > 0) == isInTime && ride.courier?.job != nil)
    }

    /// Histories hold its streets by number, and the ghosts of the routes by name.
    @Test func theBuiltInPlacesStayAsTheyAre() throws {
        let map = try #require(City.builtIn).streets
        #expect(
            [String(map.streets.count), map.streets[100].name, String(Int(map.metres))] == [
                "180", "Hub Street", "18966",
            ])
        #expect(Route.builtIn.map { Int(rounding: $0.ascent) } == [35, 265, 627])
    }
}
