import Activities
import Quantities
import Routes
import Seams
import TrainingStore

extension Places {
    /// What a ride achieved on its course.
    public struct Review: Sendable {
        public let result: CourseResult
        /// Nil if the person no longer has it.
        public let card: CourseCard?
        /// On a route.
        public let times: [TimeReview]
        public let climbCount: Int
        /// Of the rides before it.
        public let highScoreBefore: Int?
        /// Of a race, the winner first.
        public let standings: [RaceStanding]
    }

    /// Nil for a ride on no course.
    public func review(of header: ActivityHeader) throws -> Review? {
        try logbook.read { tables in
            guard let result = try tables.courseResults.result(of: header.id) else { return nil }
            let all = try tables.courseResults.results(on: result.courseID, origin: header.origin)
            let earlier = Array(all.prefix { $0.activityID != header.id })
            let route = try Self.routeIfReadable(result.courseID, tables)
            let times = try route?.review(
                of: tables.attempts(of: result),
                isAided: result.isAided,
                after: tables.unaidedAttempts(of: earlier)
            )
            return try Review(
                result: result,
                card: tables.courseCard(result.courseID),
                times: times ?? [],
                climbCount: route?.climbs.count ?? 0,
                highScoreBefore: earlier.highScores.first?.score,
                standings: result.aid == .race ? tables.courseResults.standings(in: result).ranked : []
            )
        }
    }

    /// A damaged route must not cost the ride its page.
    private static func routeIfReadable(_ id: CourseID, _ tables: PersonalTables) throws -> Route? {
        do {
            return try BuiltInCourses.route(id) ?? tables.courses.route(id)
        } catch is DamagedRecord {
            return nil
        }
    }
}
