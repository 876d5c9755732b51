import Activities
import Meshes
import Quantities
import Riding
import Routes
import TestSupport
import Testing
import Workouts

/// Straight north from the equator.
func slope(metres: Double, grade: Double) throws -> Route {
    let start = try #require(Coordinate(latitude: 0, longitude: 0))
    return try Route(
        name: "Slope", segments: [[(start, 1000), (start.moved(by: Point(0, metres)), 1000 + metres * grade)]])
}

@Suite struct RouteTests {
    private static let samples = Shared.json("samples/routes/expected.json")["files"].members

    @Test func thePublishedExampleNeeds213Watts() {
        var physics = RoadPhysics(kilograms: 90)
        (physics.airDensity, physics.dragArea, physics.rollingResistance) = (1.2234, 0.2565 + 0.0044, 0.0032)
        (physics.spinningKilograms, physics.hasBearingLoss) = (0.14 / (0.311 * 0.311), true)
        let watts = physics.power(speed: 8.36, airSpeed: 10.91, grade: 0.003, acceleration: (8.45 - 8.28) / 56.42)
        #expect(isClose(watts, to: 213.36, within: 0.1))
    }

    @Test(
        arguments: [
            (100, 0, 26.03), (200, 0, 33.96), (300, 0, 39.41), (200, 5, 14.87), (300, 8, 14.75), (0, -5, 49.73),
            (200, -5, 57.30),
        ] as [(Double, Double, Double)])
    func aRideFromRestSettlesAtTheSpeedOfTheTable(watts: Double, percent: Double, kilometresAnHour: Double) throws {
        let course = try Course.route(slope(metres: 8000, grade: percent / 100), ghost: [])
        var journey = Journey(course)
        for _ in 0..<300 { journey.rideOneSecond(on: course, watts: watts, physics: RoadPhysics(kilograms: 83)) }
        #expect(isClose(journey.speed * 3.6, to: kilometresAnHour, within: kilometresAnHour * 0.003))
    }

    @Test(.enabled(if: Shared.isPresent), arguments: samples.keys.sorted())
    func aSampleGivesItsDistance(name: String) throws {
        let (bytes, wanted) = try (Shared.bytes("samples/routes/" + name), Self.samples[name] ?? .null)
        guard let metres = wanted["distance_m"].number, metres > 0 else {
            #expect(throws: Problem.self) { try Route.read(gpx: bytes, fallbackName: name) }
            return
        }
        let route = try Route.read(gpx: bytes, fallbackName: name).route
        #expect(isClose(route.metres, to: metres, within: metres * 0.005) && route.isSound)
        #expect(route.ascent <= wanted["ascent_raw_m"].number ?? 0)
        #expect(throws: Problem.self) {
            try Route.read(gpx: Array(bytes.prefix(bytes.count * 9 / 10)), fallbackName: name)
        }
    }

    @Test(.enabled(if: Shared.isPresent)) func theStelvioKeepsItsClimbAndLosesItsCliffs() throws {
        let route = try Route.read(gpx: Shared.bytes("samples/routes/stelvio-climb.gpx"), fallbackName: "").route
        let grades = stride(from: 0, to: route.metres - 20, by: 5).map(route.grade)
        #expect(isClose(route.ascent, to: 1495.4, within: 15) && route.steepestGrade < 0.15)
        #expect(zip(grades, grades.dropFirst()).allSatisfy { abs($0 - $1) < 0.005 })
        #expect(route.name == "Italy - Passo dello Stelvio")
    }

    @Test(.enabled(if: Shared.isPresent)) func aPlannedRouteNeedsNoTimes() throws {
        let route = try Route.read(gpx: Shared.bytes("samples/reported/route-without-times.gpx"), fallbackName: "")
            .route
        #expect(isClose(route.metres, to: 1113.2, within: 5.5) && isClose(route.ascent, to: 50, within: 0.1))
    }

    @Test func difficultyAndGearsChangeTheFeelAndNeverTheSpeed() throws {
        let course = try Course.route(slope(metres: 5000, grade: 0.08), ghost: [])
        let rides = [(50, 0), (100, 0), (100, -4)].map { difficulty, gears in
            var kit = Kit()
            kit.difficultyPercent = difficulty
            let bench = Bench(nil, kit: kit, course: course)
            bench.send(.adjust(by: gears))
            return bench.pass(30)
        }
        #expect(rides.prefix(2).map(\.engine.load) == [.grade(percent: 4), .grade(percent: 8)])
        #expect(rides[2].engine.load == .grade(percent: 5.6))
        #expect(Set(rides.map(\.snapshot.metres)).count == 1 && rides[0].snapshot.metres ?? 0 > 50)
    }

    @Test func aWorkoutHoldsItsPowerWhileTheRoadGoesBy() throws {
        let bench = try Bench(course: .route(slope(metres: 5000, grade: 0.05), ghost: [])).pass(30)
        #expect(bench.targets == [200] && bench.snapshot.metres ?? 0 > 60)
        #expect(bench.recorded.allSatisfy { $0.values[.latitude] != nil && $0.values[.altitude] ?? 0 >= 5000 })
    }

    @Test func coastingDownhillIsStillRiding() throws {
        let bench = try Bench(nil, course: .route(slope(metres: 5000, grade: -0.06), ghost: [])).pass(10)
        bench.pedal(watts: 0, rpm: 0)
        #expect(bench.pass(60).snapshot.state == .riding && bench.snapshot.values[.speed] ?? 0 > 12)
    }

    @Test func theGapToTheGhostEndsAsTheDifferenceInTime() throws {
        let route = try slope(metres: 1000, grade: 0.05)
        func ride(watts: Double, against ghost: [Double]) -> (journey: Journey, metres: [Double]) {
            var (journey, metres) = (Journey(.route(route, ghost: ghost)), [Double]())
            while journey.finishSeconds == nil {
                journey.rideOneSecond(
                    on: .route(route, ghost: ghost), watts: watts, physics: RoadPhysics(kilograms: 83))
                metres.append(journey.metres)
            }
            return (journey, metres)
        }
        let best = ride(watts: 250, against: [])
        let slower = ride(watts: 200, against: best.metres).journey
        let difference = try #require(slower.finishSeconds) - #require(best.journey.finishSeconds)
        #expect(
            difference > 30
                && isClose(
                    slower.ghost(on: .route(route, ghost: best.metres))?.secondsBehind, to: difference, within: 0.01)
        )
    }

    @Test(
        arguments: [
            ([[[0, 0], [4, 0], [4, 4], [0, 4]], [[1, 1], [2, 1], [2, 3], [1, 3]]], 14),
            ([[[0, 0], [3, 0], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3]]], 7),
            ([[[0, 0], [1, 1], [2, 2]]], 0),
        ] as [([[SIMD2<Double>]], Double)])
    func aRoofCoversItsOutlineAndNotItsCourtyard(rings: [[SIMD2<Double>]], area: Double) {
        let areas = trapezoids(of: rings).map { corners -> Double in
            let widths: Double = corners[1].x - corners[0].x + corners[2].x - corners[3].x
            return widths / 2 * (corners[2].y - corners[1].y)
        }
        #expect(areas.reduce(0, +) == area)
    }
}
