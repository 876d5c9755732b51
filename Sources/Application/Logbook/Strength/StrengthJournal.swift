import Quantities
import Strength
import TextFormats
import TrainingStore

/// A person's past workouts, a part at a time, so that ten years of sets open as fast as ten days'.
public struct StrengthJournal: Sendable {
    /// The workouts of some days, newest first.
    public struct Page: Sendable {
        public let sessions: [StrengthSession]
        /// Counted from 1.
        public let number: Int
        public let hasMore: Bool
    }

    public struct Overview: Sendable {
        /// Of all time. Empty in a search.
        public let setCounts: [Day: Int]
        public let page: Page
        /// Of the page's days.
        public let routineNames: [Day: String]
    }

    public struct ExerciseHistory: Sendable {
        public let exercise: Exercise
        /// Nil if it has no sets.
        public let summary: ExerciseSummary?
        public let trend: ExerciseTrend
        public let page: Page
    }

    public struct LadderProgress: Sendable {
        public let summaries: [ExerciseID: ExerciseSummary]
        public let climbs: [Ladder: [ClimbPoint]]
    }

    private static let daysPerPage = 20
    private static let mostSearchCharacters = 200

    let logbook: Logbook

    /// `search` is looked for in the names of exercises and workouts, and in notes.
    public func overview(searching search: String?, page number: Int) throws -> Overview {
        try logbook.read { tables in
            let setCounts = search == nil ? try tables.sets.countsByDay() : [:]
            let range = Self.days(onPage: number)
            let found = try search.map { try Self.days(with: $0, in: tables, limit: range.upperBound + 1) }
            let days = found ?? setCounts.keys.sorted(by: >)
            let shown = Array(days.dropFirst(range.lowerBound).prefix(range.count))
            return try Overview(
                setCounts: setCounts,
                page: Self.page(number, of: tables.sets.sets(on: shown), daysInAll: days.count),
                routineNames: tables.strengthDays.routineNames(on: shown)
            )
        }
    }

    public func history(of id: ExerciseID, page number: Int) throws -> ExerciseHistory {
        try logbook.read { tables in
            let summary = try tables.summary(of: id)
            let sets = try tables.sets.sets(of: id, onLatestDays: Self.days(onPage: number))
            return try ExerciseHistory(
                exercise: tables.exercise(id),
                summary: summary,
                trend: tables.trend(of: id),
                page: Self.page(number, of: sets, daysInAll: summary?.dayCount ?? 0)
            )
        }
    }

    /// All of them, in the order done.
    public func sets(of id: ExerciseID) throws -> [LoggedSet] {
        try logbook.read { try $0.sets.sets(of: id) }
    }

    public func ladderProgress() throws -> LadderProgress {
        try logbook.read { tables in
            let summaries = try tables.summaries()
            var trends: [ExerciseID: ExerciseTrend] = [:]
            for id in LadderStep.all.map(\.exercise.id) where summaries[id] != nil {
                trends[id] = try tables.trend(of: id)
            }
            let climbs = Ladder.allCases.map { ($0, ClimbPoint.climb(of: $0, trends: trends)) }
            return LadderProgress(summaries: summaries, climbs: Dictionary(uniqueKeysWithValues: climbs))
        }
    }

    private static func days(with search: String, in tables: PersonalTables, limit: Int) throws -> [Day] {
        let text = String(search.singleLine.prefix(mostSearchCharacters))
        let exercises = try tables.exercises.library().exercises(matching: text, in: .english)
        return try tables.sets.days(with: exercises, orText: text, limit: limit)
    }

    /// Counted from the newest as 0.
    private static func days(onPage number: Int) -> Range<Int> {
        ((number - 1) * daysPerPage)..<(number * daysPerPage)
    }

    private static func page(_ number: Int, of sets: [LoggedSet], daysInAll: Int) -> Page {
        Page(
            sessions: StrengthSession.grouping(sets).reversed(),
            number: number,
            hasMore: daysInAll > days(onPage: number).upperBound
        )
    }
}
