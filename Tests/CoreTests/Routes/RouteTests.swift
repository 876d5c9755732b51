import Routes
import TestSupport
import Testing

/// Straight north from the equator.
func slope(metres: Double, grade: Double) throws -> Route {
    let start = try #require(Coordinate(latitude: 0, longitude: 0))
    let end = start.moved(by: Point(0, metres))
    let track = [
        Route.TrackPoint(place: start, elevation: 1000),
        Route.TrackPoint(place: end, elevation: 1000 + metres * grade),
    ]
    return try Route(name: "Slope", segments: [track])
}

@Suite struct RouteTests {
    private struct Race {
        let course: Course
        var journey: Journey
        var metresEachSecond: [Double] = []
    }

    private func race(on route: Route, watts: Double, against ghost: [Double]) -> Race {
        let course = Course.route(route, ghost: ghost)
        var race = Race(course: course, journey: Journey(course))
        while race.journey.finishSeconds == nil {
            race.journey.rideOneSecond(on: course, watts: watts, physics: RoadPhysics(kilograms: 83))
            race.metresEachSecond.append(race.journey.metres)
        }
        return race
    }

    @Test func theGapToTheGhostEndsAsTheDifferenceInTime() throws {
        let route = try slope(metres: 1000, grade: 0.05)
        let best = race(on: route, watts: 250, against: [])
        let slower = race(on: route, watts: 200, against: best.metresEachSecond)
        let bestSeconds = try #require(best.journey.finishSeconds)
        let slowerSeconds = try #require(slower.journey.finishSeconds)
        let ghost = try #require(slower.journey.ghost(on: slower.course))
        #expect(slowerSeconds - bestSeconds > 30)
        #expect(isClose(ghost.secondsBehind, to: slowerSeconds - bestSeconds, within: 0.01))
    }

    @Test func pastItsEndARouteIsRiddenBack() throws {
        let route = try slope(metres: 1000, grade: 0.05)
        #expect(isClose(route.along(afterRiding: 1200), to: 800, within: 0.01))
        #expect(isClose(route.grade(afterRiding: 800), to: 0.05, within: 0.001))
        #expect(isClose(route.grade(afterRiding: 1200), to: -0.05, within: 0.001))
    }

    /// A bell curve 70 m wide turns a step of 10 m into a grade of 10 / (70 √2π).
    @Test func aCliffIsSmoothedAndKeepsItsHeight() throws {
        let start = try #require(Coordinate(latitude: 0, longitude: 0))
        let track = [0.0, 1000, 1001, 2000].map { (metres: Double) -> Route.TrackPoint in
            Route.TrackPoint(place: start.moved(by: Point(0, metres)), elevation: metres > 1000 ? 10 : 0)
        }
        let route = try Route(name: "Cliff", segments: [track])
        #expect(isClose(route.ascent, to: 10, within: 0.01))
        #expect(isClose(route.steepestGrade, to: 0.057, within: 0.001))
    }
}
