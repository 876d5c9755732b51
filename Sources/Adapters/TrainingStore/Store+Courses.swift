import Archives
import Foundation
import Quantities
import Routes

/// What a list needs of a route or a city, without its shape.
public struct CourseCard: Sendable {
    public enum Kind: String, Sendable { case route, city }

    public let id: String
    public let kind: Kind
    public let name: String
    public let metres: Double
    public let ascent: Double

    public init(_ route: Route, id: String) {
        (self.id, kind, name, metres, ascent) = (id, .route, route.name, route.metres, route.ascent)
    }

    public init(_ city: City, id: String) {
        (self.id, kind, name, metres, ascent) = (id, .city, city.name, city.streets.metres, 0)
    }

    fileprivate init(_ row: inout Row) {
        (id, kind, name) = (row.text(), Kind(rawValue: row.text()) ?? .route, row.text())
        (metres, ascent) = (row.optionalDouble() ?? 0, row.optionalDouble() ?? 0)
    }
}

/// What one ride achieved on a course.
public struct CourseResult: Sendable {
    public let activityID: String
    public let start: LocalTime
    public let finishSeconds: Double?
    public let score: Int?
    public let deliveries: Int?
}

extension Store {
    public func courses(for person: Int) throws -> [CourseCard] {
        try database.all(
            "SELECT id, kind, name, metres, ascent_m FROM course WHERE person = \(person) AND NOT is_deleted ORDER BY rowid DESC"
        ) { CourseCard(&$0) }
    }

    /// False if the person has that id already. A deleted one comes back, with all that was ridden on it.
    public func add(_ card: CourseCard, content: some Encodable, for person: Int) throws -> Bool {
        let json = try Array(JSONEncoder().encode(content))
        return try database.run(
            """
            INSERT INTO course (id, person, kind, name, metres, ascent_m, size, content)
            VALUES (\(card.id), \(person), \(card.kind.rawValue), \(card.name), \(card.metres), \(card.ascent), \(json.count), \(Deflate.compress(json)))
            ON CONFLICT DO UPDATE SET is_deleted = 0 WHERE is_deleted
            """) > 0
    }

    public func course<Content: Decodable>(_ id: String, for person: Int) throws -> Content? {
        let stored = try database.first("SELECT size, content FROM course WHERE id = \(id) AND person = \(person)") {
            ($0.int(), $0.bytes())
        }
        return try stored.map { size, packed in
            guard 0...1_000_000_000 ~= size, let json = Deflate.expand(packed, to: size) else {
                throw Problem("That map is damaged. Import it again.")
            }
            return try JSONDecoder().decode(Content.self, from: Data(json))
        }
    }

    public func setCourse(_ id: String, isDeleted: Bool, for person: Int) throws {
        try database.run("UPDATE course SET is_deleted = \(isDeleted) WHERE id = \(id) AND person = \(person)")
    }

    func addResult(of journey: Journey, on course: String, activity: String) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO course_result VALUES (\(activity), \(course), \(journey.finishSeconds), \(journey.city?.courier?.score),
                \(journey.city?.courier?.deliveries), \(json: journey.city?.newlyLit ?? []))
            """)
    }

    /// For good: a street stays lit even if the ride that lit it is deleted.
    public func litStreets(in city: String, for person: Int, simulated: Bool) throws -> Set<Int> {
        let lists: [[Int]] = try database.all(
            """
            SELECT lit FROM course_result JOIN activity ON id = activity
            WHERE course = \(city) AND person = \(person) AND origin = \(simulated ? "simulated" : "live")
            """
        ) { try $0.json() }
        return Set(lists.joined())
    }

    /// Simulated rides have ghosts, lit streets and scores of their own, apart from the real ones.
    public func results(on course: String, for person: Int, simulated: Bool) throws -> [CourseResult] {
        try database.all(
            """
            SELECT id, start, utc_offset, finish_s, score, deliveries FROM course_result JOIN activity ON id = activity
            WHERE course = \(course) AND person = \(person) AND NOT is_deleted AND origin = \(simulated ? "simulated" : "live") ORDER BY start
            """
        ) {
            CourseResult(
                activityID: $0.text(), start: LocalTime(unixTime: $0.int(), utcOffset: $0.int()),
                finishSeconds: $0.optionalDouble(),
                score: $0.optionalInt(), deliveries: $0.optionalInt())
        }
    }
}
