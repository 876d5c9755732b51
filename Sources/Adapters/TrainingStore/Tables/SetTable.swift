import Quantities
import Strength

/// Logged sets. A deleted one is only hidden.
public struct SetTable: PersonalTable {
    let tables: PersonalTables

    /// In the order done.
    public func all() throws -> [LoggedSet] {
        try sets(where: "TRUE")
    }

    /// In the order done.
    public func sets(in days: ClosedRange<Day>) throws -> [LoggedSet] {
        try sets(where: "day BETWEEN \(days.lowerBound) AND \(days.upperBound)")
    }

    public func sets(since day: Day) throws -> [LoggedSet] {
        try sets(where: "day >= \(day)")
    }

    public func setsWithDeletedOnes(in days: ClosedRange<Day>) throws -> [LoggedSet] {
        try setsWithDeletedOnes(where: "day BETWEEN \(days.lowerBound) AND \(days.upperBound)")
    }

    public func sets(of step: LadderStep, before day: Day) throws -> [LoggedSet] {
        try sets(where: "exercise = \(step.id) AND day < \(day)")
    }

    public func set(_ id: SetID) throws -> LoggedSet? {
        try sets(where: "id = \(id)").first
    }

    /// Deleted ones count too.
    public func hasAnyEver() throws -> Bool {
        try database.hasRow("SELECT 1 FROM logged_set WHERE person = \(person) LIMIT 1")
    }

    /// False if the set is there already, even deleted: one that is sent again must not come back.
    @discardableResult
    public func add(_ set: LoggedSet) throws -> Bool {
        let hasDetails = set.details != LoggedSet.Details()
        let details = hasDetails ? try RecordCoding.text(of: SetDetailsRecord(set.details)) : nil
        let fixed: Columns = [
            "person": person,
            "id": set.id,
            "exercise": set.step?.id,
            "clock": set.clock,
            "utc_offset": set.utcOffset,
            "written_name": set.writtenName,
            "details": details,
        ]
        let row = fixed + Self.editableColumns(of: set)
        return try database.run("INSERT INTO logged_set \(row.forInsert) ON CONFLICT (person, id) DO NOTHING") > 0
    }

    public func update(_ set: LoggedSet) throws {
        let columns = Self.editableColumns(of: set)
        try database.run("UPDATE logged_set SET \(columns.forUpdate) WHERE person = \(person) AND id = \(set.id)")
    }

    public func setDeleted(_ isDeleted: Bool, _ id: SetID) throws {
        try database.run("UPDATE logged_set SET is_deleted = \(isDeleted) WHERE person = \(person) AND id = \(id)")
    }

    private static func editableColumns(of set: LoggedSet) -> Columns {
        [
            "day": set.day,
            "reps": set.reps,
            "seconds": set.seconds,
            "side": set.side?.rawValue,
            "is_warm_up": set.isWarmUp,
        ]
    }

    private func sets(where condition: SQL) throws -> [LoggedSet] {
        try setsWithDeletedOnes(where: "NOT is_deleted AND \(condition)")
    }

    private func setsWithDeletedOnes(where condition: SQL) throws -> [LoggedSet] {
        let query: SQL = """
            SELECT * FROM logged_set WHERE person = \(person) AND \(condition)
            ORDER BY day, clock, rowid
            """
        return try database.all(query) { row in
            var set = LoggedSet(id: row["id"], day: row["day"], step: LadderStep(id: row["exercise"]))
            set.clock = row["clock"]
            set.utcOffset = row["utc_offset"]
            set.writtenName = row["written_name"]
            set.reps = row["reps"]
            set.seconds = row["seconds"]
            set.side = LoggedSet.Side(rawValue: row["side"])
            set.isWarmUp = row["is_warm_up"]
            if let record = unreadable.decode(
                SetDetailsRecord.self,
                from: row["details"],
                orReport: .setDetails(set.id)
            ) {
                set.details = record.details
            }
            return set
        }
    }
}
