import Foundation
import Routes
import Testing

/// On a map whose main street runs 500 m north to a junction. From there streets lead 300 m west, 300 m north, and
/// 30 degrees east of north. The northern one then bends east, into a dead end of 200 m.
@Suite struct DirectionsTests {
    private enum Legs {
        static let main = 0
        static let west = 2
        static let backFromWest = 3
        static let north = 4
        static let backFromNorth = 5
        static let fork = 6
        static let deadEnd = 8
        static let backFromDeadEnd = 9
    }

    private let city: City

    init() throws {
        let json = """
            {"name":"Fork","buildings":[],"areas":[],"trees":[],
            "streets":{"origin":{"latitude":0,"longitude":0},"places":[],"streets":[
            {"name":"Main","width":7,"from":0,"to":1,"points":[[0,-5000],[0,0]]},
            {"name":"West","width":7,"from":1,"to":2,"points":[[0,0],[-3000,0]]},
            {"name":"North","width":7,"from":1,"to":3,"points":[[0,0],[0,3000]]},
            {"name":"Fork","width":7,"from":1,"to":4,"points":[[0,0],[1500,2598]]},
            {"name":"Dead End","width":7,"from":3,"to":5,"points":[[0,3000],[2000,3000]]}]}}
            """
        city = try JSONDecoder().decode(CityRecord.self, from: Data(json.utf8)).city
    }

    private func course(_ game: CityCourse.Game = .explore, lit: Set<Int> = []) -> CityCourse {
        CityCourse(city, game: game, lit: lit, seed: 1, onAutopilot: false)
    }

    private func ride(
        on leg: Leg = Legs.main,
        at offset: Double,
        next: Leg = Legs.north,
        plan: [Leg] = [],
        onAutopilot: Bool = false
    ) throws -> CityRide {
        let json = """
            {"metres":0,"speed":0,"seconds":0,"city":{"leg":\(leg),"offset":\(offset),"next":\(next),
            "plan":\(plan),"behind":[],"newlyLit":[],"isOnAutopilot":\(onAutopilot)}}
            """
        return try #require(JSONDecoder().decode(JourneyRecord.self, from: Data(json.utf8)).journey.city)
    }

    @Test(
        arguments: [
            (0, .straight), (19.9, .straight), (-19.9, .straight), (20, .left), (149, .left), (-179, .back),
            (-20, .right),
        ] as [(Double, TurnDirection)]
    )
    func aBendUnderTwentyDegreesIsStraight(degrees: Double, direction: TurnDirection) {
        #expect(TurnDirection(degreesLeft: degrees) == direction)
    }

    @Test func choicesRunFromLeftToRight() throws {
        let choices = try ride(at: 450).choices(atSpeed: 5, in: course())
        #expect(choices.map(\.leg) == [Legs.west, Legs.north, Legs.fork])
        #expect(choices.map { $0.degreesLeft.rounded() } == [90, 0, -30])
        #expect(choices.map(\.direction) == [.left, .straight, .right])
        #expect(choices.map(\.isChosen) == [false, true, false])
    }

    @Test(arguments: [(89.0, 0.0, true), (90.0, 0.0, false), (119.0, 10.0, true), (120.0, 10.0, false)])
    func choicesShowWithinNinetyMetresOrTwelveSeconds(metres: Double, speed: Double, areShown: Bool) throws {
        let choices = try ride(at: 500 - metres).choices(atSpeed: speed, in: course())
        #expect(choices.isEmpty != areShown)
    }

    @Test func oneWayOnIsNoChoice() throws {
        let ride = try ride(on: Legs.north, at: 290, next: Legs.deadEnd)
        #expect(ride.choices(atSpeed: 5, in: course()).isEmpty)
    }

    @Test func anExplorerIsAdvisedToTakeDarkStreets() throws {
        let westStreet = 1
        let choices = try ride(at: 450).choices(atSpeed: 5, in: course(lit: [westStreet]))
        #expect(choices.map(\.isAdvised) == [false, true, true])
    }

    @Test func aCourierIsAdvisedToFollowThePlan() throws {
        let choices = try ride(at: 450, plan: [Legs.west]).choices(atSpeed: 5, in: course(.courier))
        #expect(choices.map(\.isAdvised) == [true, false, false])
    }

    @Test(
        arguments: [
            ([], .arrive(inMetres: 100)),
            ([Legs.west], .turn(.left, inMetres: 100)),
            // Gentle, but not the way that the rider would go unasked.
            ([Legs.fork], .turn(.right, inMetres: 100)),
            // Straight on, and then a corner with no choice.
            ([Legs.north, Legs.deadEnd], .arrive(inMetres: 600)),
            (
                [Legs.north, Legs.deadEnd, Legs.backFromDeadEnd, Legs.backFromNorth, Legs.west],
                .turn(.right, inMetres: 1100)
            ),
        ] as [([Leg], Guidance)]
    )
    func guidanceNamesTheFirstJunctionThatNeedsAWord(plan: [Leg], guidance: Guidance) throws {
        #expect(try ride(at: 400, plan: plan).guidance(atSpeed: 5, in: course()) == guidance)
    }

    @Test func aSharpTurnIsAnnouncedEvenWhereItIsTheStraightestWay() throws {
        let ride = try ride(on: Legs.backFromWest, at: 0, next: Legs.fork, plan: [Legs.fork])
        #expect(city.streets.straightOn(after: Legs.backFromWest) == Legs.fork)
        #expect(ride.guidance(atSpeed: 5, in: course()) == .turn(.left, inMetres: 300))
    }

    @Test(arguments: [(true, Legs.west), (false, Legs.main + 1)])
    func theLegsAheadFollowThePlanOnlyOnAutopilot(onAutopilot: Bool, afterTheJunction: Leg) throws {
        let plan = [Legs.backFromNorth, Legs.west]
        let ride = try ride(on: Legs.backFromDeadEnd, at: 0, next: plan[0], plan: plan, onAutopilot: onAutopilot)
        #expect(ride.legsAhead(covering: 400, limit: 7, in: city.streets) == [Legs.backFromNorth, afterTheJunction])
    }
}
