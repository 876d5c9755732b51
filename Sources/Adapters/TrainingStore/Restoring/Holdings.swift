/// How much of each kind there is to see.
public struct Holdings: Sendable {
    public let activities: Int
    public let sets: Int
    public let workouts: Int
    public let courses: Int

    public static func - (after: Holdings, before: Holdings) -> Holdings {
        Holdings(
            activities: after.activities - before.activities,
            sets: after.sets - before.sets,
            workouts: after.workouts - before.workouts,
            courses: after.courses - before.courses
        )
    }
}

extension Tables {
    /// Everyone's together.
    public func holdings() throws -> Holdings {
        try Holdings(
            activities: visibleRows(in: "activity"),
            sets: visibleRows(in: "logged_set"),
            workouts: visibleRows(in: "workout"),
            courses: visibleRows(in: "course")
        )
    }

    /// Deleted ones count too.
    public func hasAnyRecord() throws -> Bool {
        let tables: [SQL] = ["source", "logged_set", "workout", "course", "measurement", "planned_ride"]
        return try tables.contains { try database.hasRow("SELECT 1 FROM \($0) LIMIT 1") }
    }

    private func visibleRows(in table: SQL) throws -> Int {
        try database.first("SELECT count(*) AS count FROM \(table) WHERE NOT is_deleted") { $0["count"] } ?? 0
    }
}
