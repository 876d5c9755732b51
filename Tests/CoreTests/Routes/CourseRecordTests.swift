import Foundation
import Quantities
import Routes
import Testing

@Suite struct CourseRecordTests {
    /// Version 1. The members of each are written without braces.
    private static let routeMembers = """
        "elevations":[500,500.5,501],"metres":20,"name":"Ramp",\
        "places":[{"latitude":46,"longitude":10},{"latitude":46.00009,"longitude":10},\
        {"latitude":46.00018,"longitude":10}],"points":[[0,0],[0,100],[-3,200]]
        """
    private static let map = """
        {"origin":{"latitude":60,"longitude":25.005},"places":[{"junction":2,"name":"Bakery"}],"streets":[\
        {"from":0,"name":"High Street","points":[[0,0],[0,1000]],"to":1,"width":7},\
        {"from":1,"name":"","points":[[0,1000],[2505,1000]],"to":2,"width":4.5}]}
        """
    private static let cityMembers = """
        "areas":[{"kind":"wood","rings":[[[-100,0],[-100,50],[-200,0]]]}],\
        "buildings":[{"base":1.5,"height":9.6,"rings":[[[100,0],[200,0],[200,105]]]}],\
        "name":"Two Streets","streets":\(map),"trees":[[-125,11]]
        """
    private static let journeyMembers = """
        "city":{"behind":[1,0],"courier":{"deliveries":1,"job":{"metres":493.5,\
        "place":{"junction":2,"name":"Bakery"},"secondsLeft":100},"news":"Delivered to Mill: 82 points.",\
        "newsSeconds":7,"score":82,"seed":3753888519746437},"isOnAutopilot":true,"leg":2,"newlyLit":[0],"next":3,\
        "offset":15.25,"plan":[3,1],"wish":{"isLeft":true,"metres":12.5}},"metres":515.25,"seconds":71,"speed":9.25
        """
    private static let routeCourseVersion1 = #"{"route":{"_0":{\#(routeMembers)},"ghost":[4,12.5]}}"#
    private static let cityCourseVersion1 = """
        {"city":{"_0":{"game":"courier","lit":[1,0],"litMetres":350.5,"map":\(map),"name":"Two Streets",\
        "seed":1125899906842623,"startsOnAutopilot":true}}}
        """

    // The same in version 2, with the keys in order.
    private static let routeVersion1 = "{\(routeMembers)}"
    private static let routeVersion2 = """
        {"distance_m":20,"elevations_m":[500,500.5,501],"latitudes":[46,46.00009,46.00018],\
        "longitudes":[10,10,10],"name":"Ramp","points_dm":[[0,0],[0,100],[-3,200]],"version":2}
        """
    private static let mapVersion2 = """
        {"origin":{"latitude":60,"longitude":25.005},"places":[{"junction":2,"name":"Bakery"}],"streets":[\
        {"from":0,"name":"High Street","points_dm":[[0,0],[0,1000]],"to":1,"width_m":7},\
        {"from":1,"name":"","points_dm":[[0,1000],[2505,1000]],"to":2,"width_m":4.5}]}
        """
    private static let cityVersion1 = "{\(cityMembers)}"
    private static let cityVersion2 = """
        {"areas":[{"kind":"wood","rings_dm":[[[-100,0],[-100,50],[-200,0]]]}],\
        "buildings":[{"base_m":1.5,"height_m":9.6,"rings_dm":[[[100,0],[200,0],[200,105]]]}],\
        "name":"Two Streets","streets":\(mapVersion2),"trees_dm":[[-125,11]],"version":2}
        """
    private static let journeyVersion1 = "{\(journeyMembers)}"
    private static let journeyVersion2 = """
        {"city":{"behind":[1,0],"courier":{"deliveries":1,"job":{"distance_m":493.5,\
        "place":{"junction":2,"name":"Bakery"},"remaining_s":100},"news":"Delivered to Mill: 82 points.",\
        "news_s":7,"score":82,"seed":3753888519746437},"is_on_autopilot":true,"leg":2,"newly_lit":[0],"next":3,\
        "offset_m":15.25,"plan":[3,1],"wish":{"distance_m":12.5,"is_left":true}},\
        "distance_m":515.25,"elapsed_s":71,"speed_m_per_s":9.25,"version":2}
        """
    private static let routeCourseVersion2 = """
        {"ghost_m":[4,12.5],"kind":"route","route":\(routeVersion2),"version":2}
        """
    private static let cityCourseVersion2 = """
        {"city":{"game":"courier","lit":[0,1],"map":\(mapVersion2),"name":"Two Streets",\
        "seed":1125899906842623,"starts_on_autopilot":true},"kind":"city","version":2}
        """

    private func read<Record: Decodable>(_ type: Record.Type, _ text: String) throws -> Record {
        try JSONDecoder().decode(type, from: Data(text.utf8))
    }

    private func text(of record: some Encodable) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return try String(decoding: encoder.encode(record), as: UTF8.self)
    }

    private func roundTrip<Record: Codable>(_ record: Record) throws -> Record {
        try read(Record.self, text(of: record))
    }

    @Test(arguments: [routeVersion1, routeVersion2])
    func aRouteOfEitherVersionIsReadAndWrittenAsVersion2(stored: String) throws {
        let route = try read(RouteRecord.self, stored).route
        #expect(route.name == "Ramp")
        #expect(route.metres == 20)
        #expect(route.points == [Point(0, 0), Point(0, 10), Point(-0.3, 20)])
        #expect(route.elevations == [500, 500.5, 501])
        #expect(route.places?.last == Coordinate(latitude: 46.00018, longitude: 10))
        #expect(try text(of: RouteRecord(route)) == Self.routeVersion2)
    }

    @Test(arguments: [cityVersion1, cityVersion2])
    func aCityOfEitherVersionIsReadAndWrittenAsVersion2(stored: String) throws {
        let city = try read(CityRecord.self, stored).city
        #expect(city.streets.lengths == [100, 250.5])
        #expect(city.streets.places.map(\.name) == ["Bakery"])
        #expect(city.buildings.map(\.base) == [1.5])
        #expect(city.buildings.map(\.height) == [9.6])
        #expect(city.areas.map(\.kind) == [.wood])
        #expect(city.trees == [Point(-12.5, 1.1)])
        #expect(try text(of: CityRecord(city)) == Self.cityVersion2)
    }

    @Test(arguments: [journeyVersion1, journeyVersion2])
    func aJourneyOfEitherVersionIsReadAndWrittenAsVersion2(stored: String) throws {
        let journey = try read(JourneyRecord.self, stored).journey
        #expect(journey.metres == 515.25)
        #expect(journey.city?.leg == 2)
        #expect(journey.city?.plan == [3, 1])
        #expect(journey.city?.courier?.score == 82)
        #expect(journey.city?.courier?.job?.secondsLeft == 100)
        #expect(try text(of: JourneyRecord(journey)) == Self.journeyVersion2)
    }

    @Test func aFinishedJourneyKeepsItsTime() throws {
        let members = #""finishSeconds":68.69084141418048,"metres":315.064652499931,"seconds":71,"speed":7.5"#
        let journey = try read(JourneyRecord.self, "{\(members)}").journey
        #expect(journey.finishSeconds == 68.69084141418048)
        let version2 = """
            {"distance_m":315.064652499931,"elapsed_s":71,\
            "lap":{"finish_s":68.69084141418048,"is_at_finish":false,"start_m":0,"start_s":0},\
            "speed_m_per_s":7.5,"version":2}
            """
        #expect(try text(of: JourneyRecord(journey)) == version2)
        #expect(try read(JourneyRecord.self, version2).journey == journey)
    }

    @Test func aRouteCourseOfVersion1IsWrittenWithItsKind() throws {
        let course = try read(CourseRecord.self, Self.routeCourseVersion1).course
        let version2 = Self.routeCourseVersion2
        #expect(try text(of: CourseRecord(course)) == version2)
        #expect(try read(CourseRecord.self, version2).course == course)
    }

    @Test func aCityCourseOfVersion1IsWrittenWithItsKind() throws {
        let course = try read(CourseRecord.self, Self.cityCourseVersion1).course
        let version2 = Self.cityCourseVersion2
        #expect(try text(of: CourseRecord(course)) == version2)
        #expect(try read(CourseRecord.self, version2).course == course)
    }

    @Test(
        arguments: [
            (.left, #"{"left":{}}"#, #"{"kind":"left"}"#),
            (.right, #"{"right":{}}"#, #"{"kind":"right"}"#),
            (.exit(7), #"{"exit":{"_0":7}}"#, #"{"kind":"exit","leg":7}"#),
            (.autopilot(false), #"{"autopilot":{"_0":false}}"#, #"{"is_on":false,"kind":"autopilot"}"#),
        ] as [(CityRide.Steering, String, String)]
    )
    func steeringIsReadInEitherVersion(steering: CityRide.Steering, version1: String, version2: String) throws {
        #expect(try read(SteeringRecord.self, version1).steering == steering)
        #expect(try read(SteeringRecord.self, version2).steering == steering)
        #expect(try text(of: SteeringRecord(steering)) == version2)
    }

    @Test func aNewerVersionIsRefused() {
        let newer = Problem("It was saved by a newer paincave. Update paincave to read it.")
        let text = #"{"version":3}"#
        #expect(throws: newer) { try read(RouteRecord.self, text) }
        #expect(throws: newer) { try read(CityRecord.self, text) }
        #expect(throws: newer) { try read(CourseRecord.self, text) }
        #expect(throws: newer) { try read(JourneyRecord.self, text) }
    }

    @Test(arguments: [
        (routeCourseVersion1, "500.5,", ""),
        (routeCourseVersion1, #""metres":20"#, #""metres":0"#),
        (routeCourseVersion1, "46.00009", "146"),
        (routeCourseVersion1, #""route""#, #""road""#),
        (cityCourseVersion1, #""to":2"#, #""to":4"#),
        (cityCourseVersion1, #""from":0"#, #""from":-1"#),
        (cityCourseVersion1, "[[0,0],[0,1000]]", "[[0,0]]"),
        (routeCourseVersion2, #""distance_m":20"#, #""distance_m":0"#),
        (cityCourseVersion2, #""to":2"#, #""to":4"#),
    ])
    func aCourseThatCannotBeRiddenIsRefused(text: String, sound: String, damaged: String) {
        #expect(throws: Problem.self) { try read(CourseRecord.self, text.replacing(sound, with: damaged)) }
    }

    @Test func aJourneyFitsOnlyItsOwnKindOfCourse() throws {
        let routeCourse = try read(CourseRecord.self, Self.routeCourseVersion1).course
        let cityCourse = try read(CourseRecord.self, Self.cityCourseVersion1).course
        let cityJourney = try read(JourneyRecord.self, "{\(Self.journeyMembers)}").journey
        #expect(cityJourney.fits(cityCourse))
        #expect(!cityJourney.fits(routeCourse))
        #expect(Journey(routeCourse).fits(routeCourse))
        #expect(!Journey(routeCourse).fits(cityCourse))
    }

    @Test(arguments: [
        (#""leg":2"#, #""leg":4"#),
        (#""next":3"#, #""next":-1"#),
        (#""plan":[3,1]"#, #""plan":[3,9]"#),
        (#""newlyLit":[0]"#, #""newlyLit":[2]"#),
        (#""offset":15.25"#, #""offset":1e30"#),
    ])
    func aJourneyOffTheMapDoesNotFit(sound: String, damaged: String) throws {
        let course = try read(CourseRecord.self, Self.cityCourseVersion1).course
        let members = Self.journeyMembers.replacing(sound, with: damaged)
        #expect(try !read(JourneyRecord.self, "{\(members)}").journey.fits(course))
    }

    @Test(arguments: Route.builtIn.indices) func aRouteComesBackAsItWas(index: Int) throws {
        let route = Route.builtIn[index]
        let anonymous = Course.route(route, ghost: []).anonymous
        #expect(try roundTrip(RouteRecord(route)).route == route)
        #expect(try roundTrip(CourseRecord(anonymous)).course == anonymous)
    }

    @Test func theTownComesBackAsItWas() throws {
        let town = try #require(City.builtIn)
        let copy = try roundTrip(CityRecord(town)).city
        #expect(copy.streets == town.streets)
        #expect(copy.buildings.map(\.rings) == town.buildings.map(\.rings))
        #expect(copy.areas.map(\.kind) == town.areas.map(\.kind))
        #expect(copy.trees == town.trees)
    }

    @Test func aGameComesBackAsItWasAtEverySecond() throws {
        let town = try #require(City.builtIn)
        let course = Course.city(CityCourse(town, game: .courier, lit: [9, 3], seed: 5, onAutopilot: true))
        #expect(try roundTrip(CourseRecord(course)).course == course)
        var journey = Journey(course)
        for second in 0..<200 {
            if second == 150 {
                journey.steer(.left, on: course)
            }
            journey.rideOneSecond(on: course, watts: 250, physics: RoadPhysics(kilograms: 80))
            try #require(roundTrip(JourneyRecord(journey)).journey == journey)
            try #require(journey.fits(course))
        }
    }
}
