import Quantities

public struct CityCourse: Equatable, Codable, Sendable {
    public enum Game: String, Codable, Sendable { case explore, courier }

    public let name: String
    public let map: StreetMap
    public let game: Game
    /// On earlier rides.
    public let lit: Set<Int>
    let litMetres: Double
    let seed: UInt64
    let startsOnAutopilot: Bool

    public init(_ city: City, game: Game, lit: Set<Int>, seed: UInt64, onAutopilot: Bool) {
        (name, map, self.game, self.lit, self.seed, startsOnAutopilot) = (
            city.name, city.streets, game, lit, seed, onAutopilot
        )
        litMetres = city.streets.metres(of: lit)
    }
}

extension StreetMap {
    public func metres(of streets: Set<Int>) -> Double { streets.sorted().reduce(0) { $0 + (lengths[safe: $1] ?? 0) } }
}

/// Where a ride goes. Its coded form is stored with the ride under way.
public enum Course: Equatable, Codable, Sendable {
    /// The ghost is the metres that the best earlier ride had covered after each second.
    case route(Route, ghost: [Double])
    case city(CityCourse)

    public var name: String {
        switch self {
        case .route(let route, _): route.name
        case .city(let city): city.name
        }
    }

    public var isSound: Bool { if case .route(let route, _) = self { route.isSound } else { true } }

    /// Without what would tell where the rider lives.
    public var anonymous: Course {
        guard case .route(var route, let ghost) = self else { return self }
        (route.name, route.places) = ("Route", nil)
        return .route(route, ghost: ghost)
    }
}

/// A rider's progress along a course, a second at a time.
public struct Journey: Equatable, Codable, Sendable {
    private static let stepsPerSecond = 10

    public private(set) var metres = 0.0
    public private(set) var speed = 0.0
    public private(set) var seconds = 0
    /// When the end of a route was first reached.
    public private(set) var finishSeconds: Double?
    public private(set) var city: CityRide?

    init(metres: Double, speed: Double, seconds: Int, finishSeconds: Double?, city: CityRide?) {
        self.metres = metres
        self.speed = speed
        self.seconds = seconds
        self.finishSeconds = finishSeconds
        self.city = city
    }

    public init(_ course: Course) { if case .city(let course) = course { city = CityRide(course) } }

    /// Whether it can go on along that course. One that was read back may name streets that the map does not have.
    public func fits(_ course: Course) -> Bool {
        switch course {
        case .route:
            return city == nil
        case .city(let cityCourse):
            return city?.fits(cityCourse.map) ?? false
        }
    }

    public mutating func rideOneSecond(on course: Course, watts: Double, physics: RoadPhysics) {
        let (before, step) = (metres, 1 / Double(Self.stepsPerSecond))
        for _ in 0..<Self.stepsPerSecond {
            let next = physics.speed(after: step, from: speed, watts: watts, grade: grade(on: course))
            (metres, speed) = (metres + (speed + next) / 2 * step, next)
        }
        switch course {
        case .route(let route, _):
            if before < route.metres, metres >= route.metres {
                finishSeconds = Double(seconds) + (route.metres - before) / (metres - before)
            }
        case .city(let course): city?.advance(metres: metres - before, in: course)
        }
        seconds += 1
    }

    public mutating func steer(_ steering: CityRide.Steering, on course: Course) {
        if case .city(let course) = course { city?.steer(steering, in: course) }
    }

    public func grade(on course: Course) -> Double {
        if case .route(let route, _) = course { route.grade(afterRiding: metres) } else { 0 }
    }

    public func position(on course: Course) -> (place: Coordinate?, elevation: Double?) {
        switch course {
        case .route(let route, _):
            (route.place(at: route.along(afterRiding: metres)), route.elevation(at: route.along(afterRiding: metres)))
        case .city(let course): (city.map { course.map.origin.moved(by: $0.point(in: course.map)) }, nil)
        }
    }

    /// Where the ghost is now, and how many seconds later than it the rider got here; negative when ahead.
    public func ghost(on course: Course) -> (metres: Double, secondsBehind: Double)? {
        guard case .route(let route, let ghost) = course, let last = ghost.last, seconds > 0 else { return nil }
        let here = min(metres, route.metres, last)
        let second = ghost.firstIndex { $0 >= here } ?? 0
        let before = ghost[safe: second - 1] ?? 0
        let ghostTime = Double(second) + (here - before) / max(0.01, ghost[second] - before)
        return (ghost[safe: seconds - 1] ?? last, (finishSeconds ?? Double(seconds)) - ghostTime)
    }
}
