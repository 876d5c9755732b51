import Quantities
import Strength

/// The strength workout that a person started last and has not finished.
public struct OpenWorkoutTable: PersonalTable {
    let tables: PersonalTables

    public func read() throws -> OpenWorkout? {
        let found = try database.first("SELECT * FROM open_workout WHERE person = \(person)") { row in
            unreadable.attempt(.setting(.openWorkout, of: person)) {
                let record = try RecordCoding.decode(AssignmentsRecord.self, from: row["assignments"])
                return try OpenWorkout(
                    day: row["day"],
                    startedAt: row["started_at"],
                    assignments: record.assignments(among: tables.exercises),
                    routines: record.routines.map(RoutineID.init(rawValue:))
                )
            }
        }
        return found ?? nil
    }

    public func save(_ workout: OpenWorkout) throws {
        let columns: Columns = try [
            "person": person,
            "day": workout.day,
            "started_at": workout.startedAt,
            "assignments": RecordCoding.text(of: AssignmentsRecord(workout.assignments, routines: workout.routines)),
        ]
        try database.run("INSERT OR REPLACE INTO open_workout \(columns.forInsert)")
    }

    public func remove() throws {
        try database.run("DELETE FROM open_workout WHERE person = \(person)")
    }
}
