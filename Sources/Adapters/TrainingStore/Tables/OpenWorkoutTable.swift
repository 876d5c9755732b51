import Strength

/// The strength workout that a person started last and has not finished.
public struct OpenWorkoutTable: PersonalTable {
    let tables: PersonalTables

    public func read() throws -> OpenWorkout? {
        let found = try database.first("SELECT day, started_at, rungs FROM open_workout WHERE person = \(person)") {
            row in
            unreadable.attempt(.setting(.openWorkout, of: person)) {
                let list = try RecordCoding.decode(RungListRecord.self, from: row["rungs"])
                let rungs = try list.rungs.map { try $0.rung() }
                return OpenWorkout(day: row["day"], startedAt: row["started_at"], rungs: rungs)
            }
        }
        return found ?? nil
    }

    public func save(_ workout: OpenWorkout) throws {
        let columns: Columns = try [
            "person": person,
            "day": workout.day,
            "started_at": workout.startedAt,
            "rungs": RecordCoding.text(of: RungListRecord(rungs: workout.rungs.map { RungRecord($0) })),
        ]
        try database.run("INSERT OR REPLACE INTO open_workout \(columns.forInsert)")
    }

    public func remove() throws {
        try database.run("DELETE FROM open_workout WHERE person = \(person)")
    }
}
