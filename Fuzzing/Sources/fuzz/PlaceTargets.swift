import Cityscape
import FITCodec
import Quantities
import Routes

/// Routes and maps. Each is ridden for a minute.
enum PlaceTargets {
    static func gpxRoute(_ bytes: [UInt8]) throws {
        let route = try Route.read(gpx: bytes, fallbackName: "Route").route
        ride(.route(route, ghost: []))
    }

    static func tcxCourse(_ bytes: [UInt8]) throws {
        guard let route = try Route.read(tcx: bytes, fallbackName: "Route")?.route else { return }
        ride(.route(route, ghost: []))
    }

    static func fitCourse(_ bytes: [UInt8]) throws {
        guard let file = FITFile(bytes) else { return }
        let route = try Route.read(course: file, fallbackName: "Route").route
        ride(.route(route, ghost: []))
    }

    static func osmXML(_ bytes: [UInt8]) throws {
        try map(bytes, format: .xml)
    }

    /// The blocks are taken as inflated already, because hardly a mutation would survive zlib.
    static func osmPBF(_ bytes: [UInt8]) throws {
        try map(bytes, format: .pbf { block, _ in block })
    }

    private static func map(_ bytes: [UInt8], format: MapFile.Format) throws {
        let file = MapFile(format) {
            var unread: [UInt8]? = bytes
            return { unread.take() ?? [] }
        }
        let city = try file.city(named: "City").city
        _ = CityScenery(city).tile(x: 0, y: 0)

        let games: [CityCourse.Game] = [.courier, .explore]
        var course = CityCourse(city, game: games.picked(by: bytes), lit: [], seed: 1, onAutopilot: true)
        course.rules = CityRules(ftp: Watts(200), kilograms: 80)
        ride(.city(course))
    }

    private static func ride(_ course: Course) {
        let physics = RoadPhysics(kilograms: 80)
        var outing = Outing()
        outing.brakes = true
        outing.company = Company(.bunch, wattsPerKilogram: 7, riderKilograms: 70)
        var journey = Journey(course, outing: outing)
        for _ in 0..<60 {
            journey.rideOneSecond(on: course, watts: 900, physics: physics, outing: outing)
        }
        _ = journey.position(on: course)
        _ = journey.ghost(on: course)
    }
}
