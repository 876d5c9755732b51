import Planning
import Quantities
import Strength

/// What each day's strength workouts asked for, and how hard they were.
public struct StrengthDayTable: PersonalTable {
    let tables: PersonalTables

    public func all() throws -> [Day: StrengthDayNotes] {
        var notes: [Day: StrengthDayNotes] = [:]
        try database.forEachRow("SELECT day, effort, mean_hr_bpm FROM strength_day WHERE person = \(person)") { row in
            let day: Day = row["day"]
            notes[day] = Self.notes(in: row)
        }
        return notes
    }

    public func notes(on day: Day) throws -> StrengthDayNotes {
        let query: SQL = "SELECT effort, mean_hr_bpm FROM strength_day WHERE person = \(person) AND day = \(day)"
        return try database.first(query, Self.notes) ?? StrengthDayNotes()
    }

    /// Empty if they cannot be read. The day's sets are then judged as if they had been logged outside a workout.
    public func assignments(on day: Day) throws -> [Assignment] {
        let query: SQL = "SELECT assignments FROM strength_day WHERE person = \(person) AND day = \(day)"
        let json: [UInt8] = try database.first(query) { $0["assignments"] } ?? []
        let record = try? RecordCoding.decode(AssignmentsRecord.self, from: json)
        return (try? record?.assignments(among: tables.exercises)) ?? []
    }

    public func setAssignments(_ assignments: [Assignment], on day: Day) throws {
        try save(["assignments": RecordCoding.text(of: AssignmentsRecord(assignments))], on: day)
    }

    /// Of the days among those on which a routine with a name was done.
    public func routineNames(on days: [Day]) throws -> [Day: String] {
        var names: [Day: String] = [:]
        let query: SQL = """
            SELECT day, routine_name FROM strength_day
            WHERE person = \(person) AND routine_name IS NOT NULL AND day IN (\(SQL(list: days.map { "\($0)" })))
            """
        try database.forEachRow(query) { row in
            names[row["day"]] = row["routine_name"] as String
        }
        return names
    }

    public func setRoutineName(_ name: String?, on day: Day) throws {
        try save(["routine_name": name], on: day)
    }

    public func setEffort(_ effort: Int?, on day: Day) throws {
        try save(["effort": effort], on: day)
    }

    public func setMeanHeartRate(_ bpm: Double?, on day: Day) throws {
        try save(["mean_hr_bpm": bpm], on: day)
    }

    private static func notes(in row: Row) -> StrengthDayNotes {
        StrengthDayNotes(effort: row["effort"], meanHeartRate: row["mean_hr_bpm"])
    }

    private func save(_ columns: Columns, on day: Day) throws {
        let row = columns + ["person": person, "day": day]
        try database.run("INSERT INTO strength_day \(row.forInsert) ON CONFLICT DO UPDATE SET \(columns.forUpdate)")
    }
}
