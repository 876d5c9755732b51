/// Where a ride goes.
public enum Course: Equatable, Sendable {
    /// The ghost is the metres that the best earlier ride had covered after each second.
    case route(Route, ghost: [Double])
    case city(CityCourse)

    public var name: String {
        switch self {
        case .route(let route, _): route.name
        case .city(let city): city.name
        }
    }

    /// Without what would tell where the rider lives. The shapes stay, so that it is ridden just the same.
    public var anonymous: Course {
        switch self {
        case .route(var route, let ghost):
            route.name = "Route"
            route.places = nil
            return .route(route, ghost: ghost)
        case .city(let city):
            return .city(city.anonymous)
        }
    }
}

/// A city's streets, and the game that is played on them. It stays the same for a whole ride.
public struct CityCourse: Equatable, Sendable {
    /// What the rider is out to do.
    public enum Game: String, Sendable {
        /// Light every street by riding it.
        case explore
        /// Make deliveries against the clock.
        case courier
    }

    public let name: String
    public let map: StreetMap
    public let game: Game
    /// The streets that were lit on earlier rides, by number.
    public let lit: Set<Int>
    let litMetres: Double
    let seed: UInt64
    let startsOnAutopilot: Bool
    public var rules = CityRules.release1

    /// The seed settles a courier's jobs, so that a capture replays exactly.
    public init(_ city: City, game: Game, lit: Set<Int>, seed: UInt64, onAutopilot: Bool) {
        name = city.name
        map = city.streets
        self.game = game
        self.lit = lit
        litMetres = city.streets.metres(of: lit)
        self.seed = seed
        startsOnAutopilot = onAutopilot
    }

    func path(after leg: Leg, toJunction junction: Int) -> [Leg]? {
        map.path(after: leg, toJunction: junction, metresPerTurn: rules.metresPerTurn)
    }

    fileprivate var anonymous: CityCourse {
        let isMadeUp = map.origin == .nowhere
        guard !isMadeUp else { return self }
        let city = City(named: "City", bare: map.anonymous)
        var course = CityCourse(city, game: game, lit: lit, seed: seed, onAutopilot: startsOnAutopilot)
        course.rules = rules
        return course
    }
}
