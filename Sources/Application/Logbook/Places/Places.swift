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
        /// A route's, with the best time on each.
        public let climbs: [TimedClimb]
        /// Nil if it has none.
        public let ground: GroundStatus?
    }

    /// A course that is ready to ride.
    public struct Start: Sendable {
        public let course: Course
        public let climbs: [TimedClimb]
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
            guard let card = try tables.courseCard(id) else { throw NotFound.course }
            let shape = try shape(of: id, origin: origin, tables)
            let results = try tables.courseResults.results(on: id, origin: origin)
            var climbs: [TimedClimb] = []
            if case .route(let route) = shape {
                climbs = try route.timedClimbs(attempts: tables.unaidedAttempts(of: results))
            }
            return try Detail(
                card: card,
                shape: shape,
                results: results,
                hasSimulatedResults: !tables.courseResults.results(on: id, origin: .simulated).isEmpty,
                climbs: climbs,
                ground: tables.grounds.status(under: id)
            )
        }
    }

    /// On its ground, if it has any. Nil if it is no city of this person's.
    public func city(_ id: CourseID) throws -> City? {
        try logbook.read { try city(id, $0) }
    }

    /// The route that was made from this one by giving it heights, if the person has it.
    public func hillyCopy(of id: CourseID) throws -> CourseID? {
        try logbook.read { tables in try tables.grounds.hillyCopy(of: id).flatMap(tables.courseCard)?.id }
    }

    public func has(_ id: CourseID) throws -> Bool {
        try logbook.read { try $0.courseCard(id) != nil }
    }

    public func ground(under id: CourseID) throws -> Ground? {
        try logbook.read { try $0.grounds.ground(under: id) }
    }

    /// The one that the person rode last, if they still have it.
    public func lastRidden(simulated: Bool) throws -> CourseCard? {
        try logbook.read { tables in
            let last = try tables.courseResults.latest(origin: Self.origin(simulated: simulated))
            return try last.flatMap { try tables.courseCard($0.courseID) }
        }
    }

    /// With the ghost of the best time, or the streets that are lit already.
    public func start(_ id: CourseID, game: CityCourse.Game, simulated: Bool, onAutopilot: Bool) throws -> Start {
        let origin = Self.origin(simulated: simulated)
        return try logbook.read { tables in
            switch try shape(of: id, origin: origin, tables) {
            case .route(let route):
                let attempts = try tables.unaidedAttempts(of: tables.courseResults.results(on: id, origin: origin))
                let course = Course.route(route, ghost: route.ghost(among: attempts))
                return Start(course: course, climbs: route.timedClimbs(attempts: attempts))
            case .city(let city, let lit):
                let seed = UInt64.random(in: Self.gameSeeds)
                let course = CityCourse(city, game: game, lit: lit, seed: seed, onAutopilot: onAutopilot)
                return Start(course: .city(course), climbs: [])
            }
        }
    }

    // MARK: Changing

    /// Returns its id, which is another if height files give it the heights that it lacked.
    public func add(_ route: Route) throws -> CourseID {
        try logbook.write { try PlaceFiling(into: $0).add(route).id }
    }

    /// Returns its id.
    public func add(_ city: City) throws -> CourseID {
        try logbook.write { try PlaceFiling(into: $0).add(city).id }
    }

    public func add(_ file: HGTFile) throws {
        try logbook.write { _ = try PlaceFiling(into: $0).add(file) }
    }

    /// One of the person's own, to fetch the ground for.
    public func place(_ id: CourseID) throws -> any Locatable {
        let place = try logbook.read { try PlaceFiling(into: $0).place(Self.ownCard(id, $0)) }
        guard let place else { throw NotFound.course }
        return place
    }

    /// Returns the place's id, which is another if it is a route that had no heights.
    public func lay(_ ground: Ground, under id: CourseID) throws -> CourseID {
        try logbook.write { tables in
            let laid = try PlaceFiling(into: tables).lay(ground, under: Self.ownCard(id, tables))
            try tables.grounds.setUsed(true, under: laid)
            return laid
        }
    }

    /// It is only switched off, so that it can be brought back.
    public func setGroundUsed(_ isUsed: Bool, under id: CourseID) throws {
        try logbook.write { try $0.grounds.setUsed(isUsed, under: Self.ownCard(id, $0).id) }
    }

    /// Makes a route of an old outdoor ride, and returns its id.
    public func addRoute(fromActivity id: ActivityID) throws -> CourseID {
        let activity = try logbook.history.activity(id)
        let name = "\(activity.header.title), \(activity.header.localStart.day.shortText)"
        return try add(Route(name: name, following: activity.recording))
    }

    public func setShared(_ isShared: Bool, _ id: CourseID) throws {
        try logbook.write { try $0.courses.setShared(isShared, Self.ownCard(id, $0).id) }
    }

    /// Shares a course of the person's own, so that others can start on it. If that fails it is private again.
    public func sharing(_ id: CourseID?, start: () throws -> Void) throws {
        guard let id, try logbook.read({ try $0.courseCard(id) })?.sharing == .personal else { return try start() }
        try setShared(true, id)
        do {
            try start()
        } catch {
            try setShared(false, id)
            throw error
        }
    }

    /// A deleted course is only hidden, so that it can be brought back.
    public func setDeleted(_ isDeleted: Bool, _ id: CourseID) throws {
        try logbook.write { try $0.courses.setDeleted(isDeleted, id) }
    }

    private static func origin(simulated: Bool) -> Origin {
        simulated ? .simulated : .live
    }

    private static func ownCard(_ id: CourseID, _ tables: PersonalTables) throws -> CourseCard {
        guard let card = try tables.courseCard(id), card.sharing.isOwn else { throw NotFound.course }
        return card
    }

    private func shape(of id: CourseID, origin: Origin, _ tables: PersonalTables) throws -> Shape {
        if let route = try BuiltInCourses.route(id) ?? tables.courses.route(id) {
            return .route(route)
        }
        guard let city = try city(id, tables) else { throw NotFound.course }
        let litHere = try tables.courseResults.litStreets(in: id, origin: origin)
        let litElsewhere = try city.streets.streets(coveredBy: tables.courseResults.litStretches(origin: origin))
        return .city(city, litStreets: litHere.union(litElsewhere))
    }

    private func city(_ id: CourseID, _ tables: PersonalTables) throws -> City? {
        guard id != BuiltInCourses.townID else { return City.builtIn }
        let revision = try tables.courses.revision(of: id)
        return try logbook.cities.city(id, revision: revision, of: logbook.person.id) {
            guard let city = try tables.courses.city(id) else { return nil }
            return try tables.grounds.ground(under: id).map(city.standing) ?? city
        }
    }
}
