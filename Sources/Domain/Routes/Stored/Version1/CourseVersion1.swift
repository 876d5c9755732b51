import Quantities

/// Reads `{"route":{"_0":…,"ghost":[…]}}` and `{"city":{"_0":…}}`.
struct CourseVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case route
        case city
    }

    private struct RouteAndGhost: Decodable {
        private enum CodingKeys: String, CodingKey {
            case record = "_0"
            case ghost
        }

        let record: RouteRecord
        let ghost: [Double]
    }

    let course: Course

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        if let payload = try values.decodeIfPresent(RouteAndGhost.self, forKey: .route) {
            course = .route(payload.record.route, ghost: payload.ghost)
        } else if let payload = try values.decodeIfPresent(PayloadVersion1<CityCourseVersion1>.self, forKey: .city) {
            course = .city(payload.value.cityCourse)
        } else {
            throw Problem("Its course is neither a route nor a city.")
        }
    }
}

/// It also holds `litMetres`, which follows from the map and the lit streets.
private struct CityCourseVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case name
        case map
        case game
        case lit
        case seed
        case startsOnAutopilot
    }

    private let name: String
    private let map: StreetMapVersion1
    private let game: GameRecord
    private let lit: [Int]
    private let seed: UInt64
    private let startsOnAutopilot: Bool

    var cityCourse: CityCourse {
        let city = City(named: name, bare: map.map)
        return CityCourse(city, game: game.game, lit: Set(lit), seed: seed, onAutopilot: startsOnAutopilot)
    }
}
