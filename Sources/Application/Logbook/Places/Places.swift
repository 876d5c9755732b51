import Activities
import Quantities
import Riding
import Routes
import TrainingStore

/// A person's routes and cities, and the built-in ones.
///
/// Simulated rides have ghosts, lit streets and scores of their own, apart from the real ones.
public struct Places: Sendable {
    public enum Shape: Sendable {
        case route(Route)
        /// A street stays lit even if the ride that lit it is deleted.
        case city(City, litStreets: Set<Int>)
    }

    /// All that a course's page shows.
    public struct Detail: Sendable {
        public let card: CourseCard
        public let shape: Shape
        /// Oldest first.
        public let results: [CourseResult]
        public let hasSimulatedResults: Bool
    }

    /// A seed goes into captures, and JSON holds whole numbers exactly only up to about this.
    private static let gameSeeds: Range<UInt64> = 0..<(1 << 50)

    let logbook: Logbook

    // MARK: Reading

    /// The person's own, newest first, and then the built-in ones.
    public func cards() throws -> [CourseCard] {
        try logbook.read { try $0.courses.cards() } + BuiltInCourses.cards
    }

    public func shape(of id: CourseID, simulated: Bool) throws -> Shape {
        try logbook.read { try shape(of: id, origin: Self.origin(simulated: simulated), $0) }
    }

    public func detail(_ id: CourseID, simulated: Bool) throws -> Detail {
        let origin = Self.origin(simulated: simulated)
        return try logbook.read { tables in
            let cards = try tables.courses.cards() + BuiltInCourses.cards
            guard let card = cards.first(where: { $0.id == id }) else { throw NotFound.course }
            return try Detail(
                card: card,
                shape: shape(of: id, origin: origin, tables),
                results: tables.courses.results(on: id, origin: origin),
                hasSimulatedResults: !tables.courses.results(on: id, origin: .simulated).isEmpty
            )
        }
    }

    /// Nil if it is no city of this person's.
    public func city(_ id: CourseID) throws -> City? {
        try logbook.read { try city(id, $0) }
    }

    /// Ready to ride: with the ghost of the best time, or the streets that are lit already.
    public func course(_ id: CourseID, game: CityCourse.Game, simulated: Bool, onAutopilot: Bool) throws -> Course {
        let origin = Self.origin(simulated: simulated)
        return try logbook.read { tables in
            switch try shape(of: id, origin: origin, tables) {
            case .route(let route):
                return try .route(route, ghost: ghost(on: id, origin: origin, tables))
            case .city(let city, let lit):
                let seed = UInt64.random(in: Self.gameSeeds)
                return .city(CityCourse(city, game: game, lit: lit, seed: seed, onAutopilot: onAutopilot))
            }
        }
    }

    // MARK: Changing

    /// Returns its id. One that is there already stays as it is.
    public func add(_ route: Route) throws -> CourseID {
        try logbook.write { try $0.courses.add(route) }
        return route.id
    }

    /// Returns its id. One that is there already stays as it is.
    public func add(_ city: City) throws -> CourseID {
        try logbook.write { try $0.courses.add(city) }
        return city.id
    }

    /// Makes a route of an old outdoor ride, and returns its id.
    public func addRoute(fromActivity id: ActivityID) throws -> CourseID {
        let activity = try logbook.history.activity(id)
        let name = "\(activity.header.title), \(activity.header.localStart.day.shortText)"
        return try add(Route(name: name, following: activity.recording))
    }

    public func setShared(_ isShared: Bool, _ id: CourseID) throws {
        try logbook.write { tables in
            guard try tables.courses.cards().contains(where: { $0.id == id && $0.sharing.isOwn }) else {
                throw NotFound.course
            }
            try tables.courses.setShared(isShared, id)
        }
    }

    /// A deleted course is only hidden, so that it can be brought back.
    public func setDeleted(_ isDeleted: Bool, _ id: CourseID) throws {
        try logbook.write { try $0.courses.setDeleted(isDeleted, id) }
    }

    private static func origin(simulated: Bool) -> Origin {
        simulated ? .simulated : .live
    }

    private func shape(of id: CourseID, origin: Origin, _ tables: PersonalTables) throws -> Shape {
        if let route = try BuiltInCourses.route(id) ?? tables.courses.route(id) {
            return .route(route)
        }
        guard let city = try city(id, tables) else { throw NotFound.course }
        return try .city(city, litStreets: tables.courses.litStreets(in: id, origin: origin))
    }

    private func city(_ id: CourseID, _ tables: PersonalTables) throws -> City? {
        guard id != BuiltInCourses.townID else { return City.builtIn }
        return try logbook.cities.city(id, of: logbook.person.id) { try tables.courses.city(id) }
    }

    /// Empty where nobody has reached the end yet, or where the best ride cannot be read.
    private func ghost(on id: CourseID, origin: Origin, _ tables: PersonalTables) throws -> [Double] {
        guard let best = try tables.courses.results(on: id, origin: origin).bestTimes.first,
            let finishSeconds = best.finishSeconds,
            let entry = try tables.activities.entry(best.activityID),
            let activity = try tables.activityIfReadable(of: entry)
        else { return [] }
        return activity.recording.ghost(finishingAfter: finishSeconds)
    }
}
