import Quantities
import Strength

extension Store {
    /// In the order logged.
    public func sets(for person: Int, in days: ClosedRange<Day>? = nil) throws -> [LoggedSet] {
        try database.all(
            """
            SELECT id, day, exercise, clock, utc_offset, written_name, reps, seconds, side, is_warm_up, details FROM logged_set
            WHERE person = \(person) AND NOT is_deleted
                AND day BETWEEN \(days?.lowerBound.number ?? .min) AND \(days?.upperBound.number ?? .max)
            ORDER BY day, clock, rowid
            """
        ) { row in
            var set = LoggedSet(id: row.text(), day: row.day(), exercise: Exercise(id: row.text()))
            (set.clock, set.utcOffset, set.writtenName) = (row.optionalInt(), row.optionalInt(), row.text())
            (set.reps, set.seconds, set.side, set.isWarmUp) = (
                row.optionalInt(), row.optionalInt(), LoggedSet.Side(rawValue: row.text()), row.bool()
            )
            set.details = try row.optionalJSON() ?? set.details
            return set
        }
    }

    /// False if the set is there already, even deleted: one that is sent again must not come back.
    @discardableResult
    public func add(_ set: LoggedSet, for person: Int) throws -> Bool {
        try database.run(
            """
            INSERT INTO logged_set (person, id, day, exercise, clock, utc_offset, written_name, reps, seconds, side, is_warm_up, details)
            VALUES (\(person), \(set.id), \(set.day), \(set.exercise?.id), \(set.clock), \(set.utcOffset), \(set.writtenName), \(set.reps),
                \(set.seconds), \(set.side?.rawValue), \(set.isWarmUp), \(json: set.details == LoggedSet.Details() ? nil : set.details))
            ON CONFLICT (person, id) DO NOTHING
            """) > 0
    }

    public func update(_ set: LoggedSet, for person: Int) throws {
        try database.run(
            """
            UPDATE logged_set SET day = \(set.day), reps = \(set.reps), seconds = \(set.seconds), side = \(set.side?.rawValue),
                is_warm_up = \(set.isWarmUp)
            WHERE person = \(person) AND id = \(set.id)
            """)
    }

    public func setLoggedSet(_ id: String, isDeleted: Bool, for person: Int) throws {
        try database.run("UPDATE logged_set SET is_deleted = \(isDeleted) WHERE person = \(person) AND id = \(id)")
    }
}
