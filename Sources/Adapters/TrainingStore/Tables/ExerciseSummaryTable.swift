import Quantities
import Strength

/// What has been worked out from each exercise's sets. The schema's triggers empty a row when one of those changes.
public struct ExerciseSummaryTable: PersonalTable {
    let tables: PersonalTables

    /// The exercises whose rows are empty.
    public func outdated() throws -> [ExerciseID] {
        try database.all("SELECT exercise FROM \(rows) AND summary IS NULL") { $0["exercise"] }
    }

    /// Of every exercise that has sets. `workOut` is asked for one that is not stored, or cannot be read.
    public func summaries(
        orElse workOut: (ExerciseID) throws -> ExerciseSummary?
    ) throws -> [ExerciseID: ExerciseSummary] {
        var summaries: [ExerciseID: ExerciseSummary] = [:]
        try database.forEachRow("SELECT exercise, summary FROM \(rows)") { row in
            let id: ExerciseID = row["exercise"]
            let record = try? RecordCoding.decode(ExerciseSummaryRecord.self, from: row["summary"])
            summaries[id] = try record?.summary ?? workOut(id)
        }
        return summaries
    }

    /// Nil if it is not stored, or cannot be read.
    public func summary(of exercise: ExerciseID) throws -> ExerciseSummary? {
        try record(ExerciseSummaryRecord.self, in: "summary", of: exercise)?.summary
    }

    /// Nil if it is not stored, or cannot be read.
    public func trend(of exercise: ExerciseID) throws -> ExerciseTrend? {
        try record(ExerciseTrendRecord.self, in: "trend", of: exercise)?.trend
    }

    public func save(_ summary: ExerciseSummary, _ trend: ExerciseTrend, of exercise: ExerciseID) throws {
        let columns: Columns = try [
            "person": person,
            "exercise": exercise,
            "summary": RecordCoding.text(of: ExerciseSummaryRecord(summary)),
            "trend": RecordCoding.text(of: ExerciseTrendRecord(trend)),
        ]
        try database.run("INSERT OR REPLACE INTO exercise_summary \(columns.forInsert)")
    }

    public func remove(_ exercise: ExerciseID) throws {
        try database.run("DELETE FROM \(rows) AND exercise = \(exercise)")
    }

    private var rows: SQL { "exercise_summary WHERE person = \(person)" }

    private func record<Record: Decodable>(_ type: Record.Type, in column: SQL, of exercise: ExerciseID) throws
        -> Record?
    {
        let query: SQL = "SELECT \(column) AS json FROM \(rows) AND exercise = \(exercise)"
        guard let json: [UInt8] = try database.first(query, { $0["json"] }) else { return nil }
        return try? RecordCoding.decode(type, from: json)
    }
}
