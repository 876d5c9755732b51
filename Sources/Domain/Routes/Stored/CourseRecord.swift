/// A course as it is stored with a ride under way, and in a capture.
public struct CourseRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case version
        case kind
        case route
        case ghost = "ghost_m"
        case city
    }

    private enum Kind: String, Codable {
        case route
        case city
    }

    public let course: Course

    public init(_ course: Course) {
        self.course = course
    }

    public init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        if try values.checkedVersion(forKey: .version) == .one {
            course = try CourseVersion1(from: decoder).course
            return
        }
        switch try values.decode(Kind.self, forKey: .kind) {
        case .route:
            let route = try values.decode(RouteRecord.self, forKey: .route).route
            let ghost = try values.decode([Double].self, forKey: .ghost)
            course = .route(route, ghost: ghost)
        case .city:
            course = try .city(values.decode(CityCourseRecord.self, forKey: .city).cityCourse)
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(RecordVersion.current, forKey: .version)
        switch course {
        case .route(let route, let ghost):
            try values.encode(Kind.route, forKey: .kind)
            try values.encode(RouteRecord(route), forKey: .route)
            try values.encode(ghost, forKey: .ghost)
        case .city(let cityCourse):
            try values.encode(Kind.city, forKey: .kind)
            try values.encode(CityCourseRecord(cityCourse), forKey: .city)
        }
    }
}

private struct CityCourseRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case name
        case map
        case game
        case lit
        case seed
        case startsOnAutopilot = "starts_on_autopilot"
        case rules
    }

    private let name: String
    private let map: StreetMapRecord
    private let game: GameRecord
    private let lit: [Int]
    private let seed: UInt64
    private let startsOnAutopilot: Bool
    private let rules: CityRulesRecord?

    init(_ course: CityCourse) {
        name = course.name
        map = StreetMapRecord(course.map)
        game = GameRecord(course.game)
        lit = course.lit.sorted()
        seed = course.seed
        startsOnAutopilot = course.startsOnAutopilot
        rules = CityRulesRecord(course.rules)
    }

    var cityCourse: CityCourse {
        let city = City(named: name, bare: map.map)
        var course = CityCourse(city, game: game.game, lit: Set(lit), seed: seed, onAutopilot: startsOnAutopilot)
        course.rules = rules?.rules ?? .release1
        return course
    }
}

enum GameRecord: String, Codable {
    case explore
    case courier

    init(_ game: CityCourse.Game) {
        switch game {
        case .explore: self = .explore
        case .courier: self = .courier
        }
    }

    var game: CityCourse.Game {
        switch self {
        case .explore: .explore
        case .courier: .courier
        }
    }
}

extension City {
    /// A stored course holds only the streets.
    init(named name: String, bare map: StreetMap) {
        self.init(bare: map)
        self.name = name
    }
}
