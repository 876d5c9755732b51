import Activities
import Quantities
import Routes
import Synchronization
import TextFormats
import TrainingStore

extension Recording {
    /// Where it went, in metres from its start.
    public var track: [Point] {
        let places = (0..<count).compactMap(place)
        return places.map { places[0].offset(of: $0) }
    }

    fileprivate func place(at row: Int) -> Coordinate? {
        Coordinate(
            latitude: self[.latitude][row].map { Double($0) / Channel.semicirclesPerDegree },
            longitude: self[.longitude][row].map { Double($0) / Channel.semicirclesPerDegree })
    }
}

extension Route {
    public init(name: String, following recording: Recording) throws {
        let segments = recording.timerSpans.map { span in
            span.compactMap { row -> TrackPoint? in
                recording.place(at: row).map {
                    ($0, recording[.altitude][row].map { Double($0) / 5 })
                }
            }
        }
        try self.init(name: name, segments: segments)
    }

    /// It follows from the shape, so the same route always meets its own ghost, by whatever name or way it came.
    public var id: String {
        let shape = zip(points, elevations).lazy.flatMap { point, height in
            [point.x, point.y, height].flatMap { $0.bitPattern.littleEndianBytes }
        }
        return "r" + String(stableHashOf: shape)
    }

    public func json(warnings: [String]) -> JSON {
        [
            "kind": "route", "name": name, "distance_m": metres.rounded(places: 1),
            "ascent_m": ascent.rounded(places: 1),
            "max_grade_pct": (steepestGrade * 100).rounded(places: 1), "warnings": warnings,
        ]
    }
}

extension City {
    public var id: String {
        "c" + String(stableHashOf: streets.lengths.lazy.flatMap { Int(rounding: $0 * 10).littleEndianBytes })
    }

    public func json(warnings: [String]) -> JSON {
        [
            "kind": "map", "name": name, "street_km": (streets.metres / 1000).rounded(places: 2),
            "junctions": streets.junctionCount,
            "buildings": buildings.count, "places": streets.places.count, "warnings": warnings,
        ]
    }
}

extension Logbook {
    public static let townID = "built-in-town"

    /// A big city takes a while to read, and every tile of a ride asks for the same one.
    private static let lastCity = Mutex<(id: String, city: City)?>(nil)

    public func courses() throws -> [CourseCard] {
        try store.courses(for: person.id)
            + Route.builtIn.map { CourseCard($0, id: LibraryEntry.id(ofBuiltIn: $0.name)) }
            + [City.builtIn.map { CourseCard($0, id: Self.townID) }].compactMap(\.self)
    }

    public func route(_ id: String) throws -> Route? {
        try id.hasPrefix("r")
            ? store.course(id, for: person.id) : Route.builtIn.first { LibraryEntry.id(ofBuiltIn: $0.name) == id }
    }

    public func city(_ id: String) throws -> City? {
        guard id.hasPrefix("c") else { return id == Self.townID ? City.builtIn : nil }
        let key = "\(store.folder.url.path) \(person.id) \(id)"
        return try Self.lastCity.withLock { last in
            if last?.id != key, let city: City = try store.course(id, for: person.id) { last = (key, city) }
            return last?.id == key ? last?.city : nil
        }
    }

    /// False if it was there already.
    @discardableResult public func add(_ route: Route) throws -> Bool {
        try store.add(CourseCard(route, id: route.id), content: route, for: person.id)
    }

    @discardableResult public func add(_ city: City) throws -> Bool {
        try store.add(CourseCard(city, id: city.id), content: city, for: person.id)
    }

    /// Makes a route of an old outdoor ride, and returns its id.
    public func addRoute(from entry: ActivityEntry) throws -> String {
        let route = try Route(
            name: "\(entry.header.title), \(entry.header.localStart.day.shortText)",
            following: store.activity(of: entry).activity.recording)
        try add(route)
        return route.id
    }

    /// With the ghost of the best time, or the streets that are lit already.
    public func course(_ id: String, game: CityCourse.Game = .explore, simulated: Bool, onAutopilot: Bool) throws
        -> Course?
    {
        let results = try store.results(on: id, for: person.id, simulated: simulated)
        if let city = try city(id) {
            let lit = try store.litStreets(in: id, for: person.id, simulated: simulated)
            return .city(
                CityCourse(city, game: game, lit: lit, seed: .random(in: 0..<1 << 50), onAutopilot: onAutopilot))
        }
        guard let route = try route(id) else { return nil }
        let best = results.compactMap { result in result.finishSeconds.map { (id: result.activityID, seconds: $0) } }
            .min { $0.seconds < $1.seconds }
        guard let best, let entry = try store.activityEntry(best.id, for: person.id) else {
            return .route(route, ghost: [])
        }
        let distances = try store.activity(of: entry).activity.recording[.centimetres].prefix(
            Int(rounding: best.seconds.rounded(.up)))
        return .route(route, ghost: distances.map { Double($0 ?? 0) / 100 })
    }
}
