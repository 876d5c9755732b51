import Quantities
import Strength

/// Logged sets, given in the order done. A deleted one is only hidden.
public struct SetTable: PersonalTable {
    let tables: PersonalTables

    public func all() throws -> [LoggedSet] {
        try sets(where: "TRUE")
    }

    public func sets(in days: ClosedRange<Day>) throws -> [LoggedSet] {
        try sets(where: "day BETWEEN \(days.lowerBound) AND \(days.upperBound)")
    }

    public func sets(since day: Day) throws -> [LoggedSet] {
        try sets(where: "day >= \(day)")
    }

    public func setsWithDeletedOnes(in days: ClosedRange<Day>) throws -> [LoggedSet] {
        try setsWithDeletedOnes(where: "day BETWEEN \(days.lowerBound) AND \(days.upperBound)")
    }

    public func sets(on days: [Day]) throws -> [LoggedSet] {
        try sets(where: "day IN (\(SQL(list: days.map { "\($0)" })))")
    }

    public func sets(of exercise: ExerciseID) throws -> [LoggedSet] {
        try sets(where: "exercise = \(exercise)")
    }

    /// Those of some of its days, which are counted from the newest as 0.
    public func sets(of exercise: ExerciseID, onLatestDays range: Range<Int>) throws -> [LoggedSet] {
        try sets(where: "exercise = \(exercise)", onLatestDays: range)
    }

    public func set(_ id: SetID) throws -> LoggedSet? {
        try sets(where: "id = \(id)").first
    }

    public func countsByDay() throws -> [Day: Int] {
        var counts: [Day: Int] = [:]
        let query: SQL = "SELECT day, count(*) AS sets FROM \(visibleSets) GROUP BY day"
        try database.forEachRow(query) { row in
            counts[row["day"]] = row["sets"] as Int
        }
        return counts
    }

    /// The days with a set of one of the exercises, or whose note or workout's name holds the text. Newest first.
    public func days(with exercises: [ExerciseID], orText text: String, limit: Int) throws -> [Day] {
        let ids = SQL(list: exercises.map { "\($0)" })
        let escaped = text.replacing("!", with: "!!").replacing("%", with: "!%").replacing("_", with: "!_")
        let pattern: SQL = "\("%\(escaped)%" as String) ESCAPE '!'"
        let query: SQL = """
            SELECT DISTINCT day FROM \(visibleSets)
                AND (exercise IN (\(ids)) OR note LIKE \(pattern) OR workout_name LIKE \(pattern)
                    OR day IN (SELECT day FROM strength_day WHERE person = \(person) AND routine_name LIKE \(pattern)))
            ORDER BY day DESC LIMIT \(limit)
            """
        return try database.all(query) { $0["day"] }
    }

    /// False if the set is there already, even deleted: one that is sent again must not come back.
    @discardableResult
    public func add(_ set: LoggedSet) throws -> Bool {
        let row = SetRow.columns(of: set) + ["person": person, "id": set.id]
        return try database.run("INSERT INTO logged_set \(row.forInsert) ON CONFLICT (person, id) DO NOTHING") > 0
    }

    public func update(_ set: LoggedSet) throws {
        let columns = SetRow.columns(of: set)
        try database.run("UPDATE logged_set SET \(columns.forUpdate) WHERE person = \(person) AND id = \(set.id)")
    }

    public func setDeleted(_ isDeleted: Bool, _ id: SetID) throws {
        try database.run("UPDATE logged_set SET is_deleted = \(isDeleted) WHERE person = \(person) AND id = \(id)")
    }

    /// Every spelling, also of deleted sets.
    public func writtenNames() throws -> [String] {
        try database.all("SELECT DISTINCT written_name FROM logged_set WHERE person = \(person)") { $0["written_name"] }
    }

    public func move(setsWritten name: String, to exercise: ExerciseID) throws {
        try database.run(
            "UPDATE logged_set SET exercise = \(exercise) WHERE person = \(person) AND written_name = \(name)"
        )
    }

    private var visibleSets: SQL { "logged_set WHERE person = \(person) AND is_deleted = 0" }

    private func sets(where condition: SQL, onLatestDays range: Range<Int>) throws -> [LoggedSet] {
        let days: SQL = """
            SELECT DISTINCT day FROM \(visibleSets) AND \(condition)
            ORDER BY day DESC LIMIT \(range.count) OFFSET \(range.lowerBound)
            """
        return try sets(where: "\(condition) AND day IN (\(days))")
    }

    private func sets(where condition: SQL) throws -> [LoggedSet] {
        try setsWithDeletedOnes(where: "is_deleted = 0 AND \(condition)")
    }

    private func setsWithDeletedOnes(where condition: SQL) throws -> [LoggedSet] {
        let query: SQL = """
            SELECT * FROM logged_set WHERE person = \(person) AND \(condition)
            ORDER BY day, clock, rowid
            """
        var exercises: [ExerciseID: Exercise] = [:]
        return try database.all(query) { row in
            let id: ExerciseID = row["exercise"]
            // A set outlasts the loss of its exercise's row.
            let exercise = try exercises[id] ?? tables.exercises.exercise(id) ?? Exercise(ownName: id.rawValue, id: id)
            exercises[id] = exercise
            return SetRow.set(in: row, of: exercise)
        }
    }
}
