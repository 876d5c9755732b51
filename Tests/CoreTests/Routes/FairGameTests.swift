import Quantities
import Routes
import TestSupport
import Testing

@Suite struct FairGameTests {
    /// A courier who takes each starred turn, but only after that many seconds.
    private struct Run {
        var secondsOfEachPrompt: [Int] = []
        var lateCount = 0
        var deliveries = 0

        init(in city: City, game: CityCourse.Game, ftp: Int, watts: Double, seconds: Int) {
            var cityCourse = CityCourse(city, game: game, lit: [], seed: 3, onAutopilot: false)
            cityCourse.rules = CityRules(ftp: Watts(ftp), kilograms: 80)
            let course = Course.city(cityCourse)
            var outing = Outing()
            outing.brakes = true
            var journey = Journey(course)
            var shown = 0
            for _ in 0..<seconds {
                guard let before = journey.city else { return }
                let choices = before.choices(atSpeed: journey.speed, in: cityCourse)
                shown += choices.isEmpty ? 0 : 1
                if shown == 4, let starred = choices.first(where: \.isAdvised) {
                    journey.steer(.exit(starred.leg), on: course)
                }
                journey.rideOneSecond(on: course, watts: watts, physics: RoadPhysics(kilograms: 80), outing: outing)
                let news = journey.city?.courier?.news
                lateCount += news != before.courier?.news && news?.hasPrefix("Too late") == true ? 1 : 0
                guard journey.city?.leg != before.leg, shown > 0 else { continue }
                secondsOfEachPrompt.append(shown)
                shown = 0
            }
            deliveries = journey.city?.courier?.deliveries ?? 0
        }
    }

    private func sample(_ path: String) throws -> City {
        try SketchMap.city(from: Shared.bytes("samples/" + path), isPBF: true)
    }

    @Test(.enabled(if: Shared.isPresent), arguments: ["city/helsinki.osm.pbf", "terrain/monaco.osm.pbf"])
    func everyChoiceShowsForSixSecondsAndACourierIsAskedLittle(path: String) throws {
        let city = try sample(path)
        let courier = Run(in: city, game: .courier, ftp: 300, watts: 300, seconds: 2150)
        let explorer = Run(in: city, game: .explore, ftp: 300, watts: 300, seconds: 1000)
        #expect(try #require(courier.secondsOfEachPrompt.min()) >= 6)
        #expect(try #require(explorer.secondsOfEachPrompt.min()) >= 6)
        #expect(courier.secondsOfEachPrompt.count < 70)
        #expect(courier.lateCount == 0)
        #expect(courier.deliveries >= 8)
    }

    @Test(arguments: [(100, 0.8, true), (350, 0.8, true), (350, 0.25, false)])
    func aCouriersTimeIsCutToTheirOwnFTP(ftp: Int, share: Double, isInTime: Bool) throws {
        let run = try Run(
            in: #require(City.builtIn), game: .courier, ftp: ftp, watts: Double(ftp) * share, seconds: 900)
        #expect((run.lateCount == 0) == isInTime)
    }

    /// The spur has a street to the north at 100 m, and one to the south 11 m further on.
    @Test func twoJunctionsCloseTogetherAreOneCrossing() throws {
        var map = SketchMap.block
        let places = [(6, 29, 0), (7, 30, 0), (8, 29, 15), (9, 30, -15)]
        map.nodes += places.map { SketchMap.Node(id: $0, east: $1, north: $2) }
        map.ways[1] = SketchMap.Way(id: 2, nodes: [2, 6, 7, 5], tags: map.ways[1].tags)
        map.ways.append(SketchMap.Way(id: 3, nodes: [6, 8], tags: ["highway": "residential", "name": "North"]))
        map.ways.append(SketchMap.Way(id: 4, nodes: [7, 9], tags: ["highway": "residential", "name": "South"]))
        var course = try CityCourse(map.city(), game: .explore, lit: [], seed: 1, onAutopilot: true)
        course.rules = CityRules(ftp: Watts(200), kilograms: 80)

        var ride = CityRide(course)
        func offered() -> [String] { ride.choices(atSpeed: 2, in: course).map { course.map.street($0.leg).name } }
        for _ in 0..<5000 where offered() != ["North", "Spur", "South"] {
            ride.advance(metres: 2, in: course)
        }
        try #require(offered() == ["North", "Spur", "South"])
        ride.steer(.autopilot(false), in: course)
        ride.steer(.right, in: course)
        ride.advance(metres: ride.metresToJunction(in: course.map) + 5, in: course)
        #expect(offered() == [])
        ride.advance(metres: 10, in: course)
        #expect(course.map.street(ride.leg).name == "South")
    }
}
