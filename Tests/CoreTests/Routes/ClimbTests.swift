import Foundation
import Quantities
import Routes
import TestSupport
import Testing

@Suite struct ClimbTests {
    private let physics = RoadPhysics(kilograms: 80)

    /// It rides to the finish, and returns the metres after each second.
    private func ride(_ journey: inout Journey, on route: Route, watts: Double, outing: Outing) -> Attempt {
        var metres: [Double] = []
        while journey.finishSeconds == nil {
            journey.rideOneSecond(on: .route(route, ghost: []), watts: watts, physics: physics, outing: outing)
            metres.append(journey.lapMetres)
        }
        return Attempt(metresEachSecond: metres)
    }

    private func outing(on route: Route, after attempts: [Attempt] = []) -> Outing {
        var outing = Outing()
        outing.brakes = true
        outing.climbs = route.timedClimbs(attempts: attempts)
        return outing
    }

    @Test(
        arguments: [
            ([(1000, 0), (2000, 0.06), (1000, 0)], [2000]),
            // A short dip is part of it, and a long flat is not.
            ([(1000, 0.07), (200, -0.03), (1000, 0.07)], [2200]),
            ([(1000, 0.07), (2000, 0), (1500, 0.07)], [1000, 1500]),
            ([(5000, 0.02)], []),
            ([(500, 0), (200, 0.08), (500, 0)], []),
            ([(2000, -0.08)], []),
        ] as [([(Double, Double)], [Double])]
    )
    func climbsAreFoundByThemselves(legs: [(Double, Double)], lengths: [Double]) throws {
        let climbs = try MadeLand.route(legs).climbs
        #expect(climbs.count == lengths.count)
        for (climb, metres) in zip(climbs, lengths) {
            #expect(isClose(climb.metres, to: metres, within: 90))
        }
    }

    @Test func hairpinsCountDownToTheTopAndTakeTurns() throws {
        let pass = try #require(Route.builtIn.last)
        let hairpins = pass.climbs.flatMap(pass.hairpins)
        #expect(hairpins.map(\.number) == Array((1...15).reversed()))
        #expect(zip(hairpins, hairpins.dropFirst()).allSatisfy { $0.turnsLeft != $1.turnsLeft })
    }

    @Test func aClimbIsTimedLiveAsItsRecordingLaterSays() throws {
        let route = try MadeLand.route([(600, 0), (1000, 0.06), (600, 0)])
        var journey = Journey(.route(route, ghost: []))
        let attempt = ride(&journey, on: route, watts: 250, outing: outing(on: route))
        let recorded = try #require(attempt.seconds(on: route.climbs[0]))
        #expect(isClose(journey.lap.summits.last?.seconds, to: recorded, within: 0.01))
        let whole = try #require(attempt.seconds(toReach: route.metres))
        #expect(isClose(journey.finishSeconds, to: whole, within: 0.01))
    }

    @Test func theGapOnAClimbCountsFromItsFoot() throws {
        let route = try MadeLand.route([(2000, 0), (1000, 0.06)])
        let course = Course.route(route, ghost: [])
        var first = Journey(course)
        let outing = outing(on: route, after: [ride(&first, on: route, watts: 250, outing: outing(on: route))])

        var journey = Journey(course)
        while journey.metres < 2800 {
            let watts = journey.metres < 1000 ? 80.0 : 250
            journey.rideOneSecond(on: course, watts: watts, physics: physics, outing: outing)
        }
        #expect(isClose(journey.ascent(in: outing)?.secondsBehindBest, to: 0, within: 0.5))
    }

    @Test func aRiderSlowsForAHairpinButNotInAnOldCapture() throws {
        let route = try MadeLand.route([(1200, -0.07)]) { metres in
            let radians = Double.pi * ((metres - 800) / 30).clamped(to: 0...1)
            return Point(cos(radians), sin(radians))
        }
        func speedAtApex(_ outing: Outing) -> Double {
            var journey = Journey(.route(route, ghost: []))
            while journey.metres < 812 {
                journey.rideOneSecond(on: .route(route, ghost: []), watts: 100, physics: physics, outing: outing)
            }
            return journey.speed * 3.6
        }
        #expect((20...32).contains(speedAtApex(outing(on: route))))
        #expect(speedAtApex(Outing()) > 55)
    }

    @Test func aRiderWaitsAtTheFinishIsTurnedRoundAndStartsAnewAtTheFoot() throws {
        let route = try MadeLand.route([(500, 0.05)])
        let course = Course.route(route, ghost: [])
        let outing = outing(on: route)
        var journey = Journey(course)
        _ = ride(&journey, on: route, watts: 250, outing: outing)
        let atFinish = journey.metres
        for _ in 0..<29 {
            journey.rideOneSecond(on: course, watts: 250, physics: physics, outing: outing)
        }
        #expect(journey.lap.isAtFinish)
        #expect(journey.metres == atFinish)
        for _ in 0..<10 {
            journey.rideOneSecond(on: course, watts: 250, physics: physics, outing: outing)
        }
        #expect(journey.metres > atFinish)
        #expect(journey.grade(on: course) < -0.04)
        for _ in 0..<60 {
            journey.rideOneSecond(on: course, watts: 250, physics: physics, outing: outing)
        }
        #expect(journey.laps.count == 2)
    }

    @Test func goingAgainIsAStandingStartWithATimeOfItsOwn() throws {
        let route = try MadeLand.route([(500, 0.05)])
        let outing = outing(on: route)
        var journey = Journey(.route(route, ghost: []))
        journey.choose(.goAgain, outing: outing)
        #expect(journey.laps.count == 1)

        let first = ride(&journey, on: route, watts: 250, outing: outing)
        journey.choose(.goAgain, outing: outing)
        _ = ride(&journey, on: route, watts: 250, outing: outing)
        #expect(journey.laps.map(\.startSeconds) == [0, first.metresEachSecond.count])
        let firstTime = try #require(journey.laps[0].finishSeconds)
        #expect(isClose(journey.laps[1].finishSeconds, to: firstTime, within: 0.01))

        let json = try JSONEncoder().encode(JourneyRecord(journey))
        #expect(try JSONDecoder().decode(JourneyRecord.self, from: json).journey == journey)
    }
}
