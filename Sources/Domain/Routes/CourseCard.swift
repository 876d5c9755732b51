import ByteCoding
import Quantities
import TextFormats

/// What a list needs of a route or a city, without its shape.
public struct CourseCard: Sendable {
    /// The raw values are stored.
    public enum Kind: String, Sendable {
        case route, city
    }

    public let id: CourseID
    public let kind: Kind
    public let name: String
    /// Of the road, or of all a city's streets.
    public let metres: Double
    public let ascentMetres: Double
    public var sharing = Sharing.builtIn

    public init(id: CourseID, kind: Kind, name: String, metres: Double, ascentMetres: Double) {
        self.id = id
        self.kind = kind
        self.name = name
        self.metres = metres
        self.ascentMetres = ascentMetres
    }

    public init(_ route: Route, id: CourseID) {
        self.init(id: id, kind: .route, name: route.name, metres: route.metres, ascentMetres: route.ascent)
    }

    public init(_ city: City, id: CourseID) {
        self.init(id: id, kind: .city, name: city.name, metres: city.streets.metres, ascentMetres: 0)
    }

    public var isBuiltIn: Bool { id == BuiltInCourses.townID || BuiltInCourses.route(id) != nil }
}

/// The routes and the town that come with the program.
public enum BuiltInCourses {
    public static let townID: CourseID = "built-in-town"

    public static var cards: [CourseCard] {
        var cards = Route.builtIn.map { CourseCard($0, id: id(of: $0)) }
        if let town = City.builtIn {
            cards.append(CourseCard(town, id: townID))
        }
        return cards
    }

    /// The built-in route with that id. Nil for any other id.
    public static func route(_ wanted: CourseID) -> Route? {
        Route.builtIn.first { id(of: $0) == wanted }
    }

    private static func id(of route: Route) -> CourseID {
        CourseID(rawValue: "built-in-" + route.name.slug)
    }
}

extension Route {
    /// It follows from the shape, so the same route always meets its own ghost, by whatever name or way it came.
    public var id: CourseID {
        let shape = zip(points, elevations).lazy.flatMap { point, height in
            [point.x, point.y, height].flatMap { $0.bitPattern.littleEndianBytes }
        }
        return CourseID(rawValue: "r" + String(stableHashOf: shape))
    }
}

extension City {
    /// It follows from the streets, so the same map imported again is the same city.
    public var id: CourseID {
        let decimetres = streets.lengths.lazy.flatMap { Int(rounding: $0 * 10).littleEndianBytes }
        return CourseID(rawValue: "c" + String(stableHashOf: decimetres))
    }
}
