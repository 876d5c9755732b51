import Activities
import Quantities
import Riding
import Routes
import TrainingStore

extension PersonalTables {
    /// Of a stored course that is not deleted, or of a built-in one.
    func courseCard(_ id: CourseID) throws -> CourseCard? {
        try courses.cards().first { $0.id == id } ?? BuiltInCourses.cards.first { $0.id == id }
    }

    /// Times are worked out from the recordings, so rides from before a climb was found count too.
    func unaidedAttempts(of results: [CourseResult]) throws -> [Attempt] {
        try results.filter { !$0.isAided }.flatMap(attempts)
    }

    /// As it was ridden here, whatever has been merged with it since. None if it cannot be read.
    func attempts(of result: CourseResult) throws -> [Attempt] {
        guard let source = try sources.source(result.activityID) else { return [] }
        let recorded = try sources.recorded(source)
        return recorded.isDamaged ? [] : recorded.activity.recording.attempts(at: result.laps)
    }
}
