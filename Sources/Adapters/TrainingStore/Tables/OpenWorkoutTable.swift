import Quantities
import Strength

/// The strength workouts that a person has started and not finished. Each is known by the Unix time of its start.
public struct OpenWorkoutTable: PersonalTable {
    let tables: PersonalTables

    /// Oldest first.
    public func all() throws -> [OpenWorkout] {
        let found = try database.all("SELECT * FROM open_workout WHERE person = \(person) ORDER BY started_at") { row in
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
        return found.compactMap { $0 }
    }

    public func workout(startedAt: Int) throws -> OpenWorkout? {
        try all().first { $0.startedAt == startedAt }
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

    public func remove(_ workout: OpenWorkout) throws {
        try database.run("DELETE FROM open_workout WHERE person = \(person) AND started_at = \(workout.startedAt)")
    }
}
