import Quantities

/// Which of a backup's rows are whose here.
public struct RestoreMap {
    /// From a person's number in the backup to their number here.
    public var people: [PersonID: PersonID] = [:]
    /// For the backup's activities that are here under another id.
    public var twins: [ActivityID: ActivityID] = [:]
    /// Neither these activities are copied, nor any row about them.
    public var leftOut: Set<ActivityID> = []

    public init() {}
}

extension Store {
    /// A transaction in which a backup's rows can be copied in. The backup must be a scratch copy.
    public func write<Value>(
        restoringFrom backup: Store,
        _ body: (Tables, BackupRows) throws -> Value
    ) throws -> Value {
        // A connection of its own, because the attached file and the maps go when it closes.
        let database = try Database.open(writer.file, migrations: HistorySchema.migrations(unreadable: unreadable))
        try database.run("ATTACH \(backup.writer.file.path) AS backup")
        return try database.write {
            try body(Tables(database: database, unreadable: unreadable), BackupRows(database: database))
        }
    }
}

/// The rows of an attached backup.
public struct BackupRows {
    struct Table {
        let name: String
        /// The column that names an activity, if one does.
        var activityColumn: String?
        /// What becomes of a row that is here already.
        var onConflict: SQL = "NOTHING"
    }

    private static var undelete: SQL { "UPDATE SET is_deleted = 0 WHERE is_deleted AND NOT excluded.is_deleted" }

    /// Parents come before the tables that refer to them. A test sees to it that no new table is forgotten.
    static var tables: [Table] {
        [
            Table(name: "measurement"),
            Table(name: "device"),
            Table(name: "workout", onConflict: undelete),
            Table(name: "favourite"),
            Table(name: "planned_ride", onConflict: "UPDATE SET removed_by = NULL WHERE excluded.removed_by IS NULL"),
            Table(name: "activity", activityColumn: "id", onConflict: undelete),
            Table(name: "logged_set", onConflict: undelete),
            Table(name: "strength_day"),
            Table(name: "delivery", activityColumn: "item"),
            Table(name: "course", onConflict: undelete),
            Table(
                name: "recording",
                activityColumn: "activity",
                onConflict: "UPDATE SET workout = excluded.workout WHERE workout IS NULL"
            ),
            Table(name: "original", activityColumn: "activity"),
            Table(name: "course_result", activityColumn: "activity"),
        ]
    }

    let database: Database

    /// Adds each row that is missing here, and brings back what is deleted here and not there. Call it once.
    public func copy(by map: RestoreMap) throws {
        try store(map)
        for table in Self.tables {
            try copy(table)
        }
        try mendDamagedRecords()
    }

    private func store(_ map: RestoreMap) throws {
        try database.execute(
            script: """
                CREATE TEMP TABLE owner (theirs PRIMARY KEY, ours);
                CREATE TEMP TABLE twin (theirs PRIMARY KEY, ours);
                CREATE TEMP TABLE left_out (id PRIMARY KEY);
                """
        )
        for (theirs, ours) in map.people {
            try database.run("INSERT INTO owner VALUES (\(theirs), \(ours))")
        }
        for (theirs, ours) in map.twins {
            try database.run("INSERT INTO twin VALUES (\(theirs), \(ours))")
        }
        for id in map.leftOut {
            try database.run("INSERT INTO left_out VALUES (\(id))")
        }
    }

    private func copy(_ table: Table) throws {
        let name = SQL(name: table.name)
        let columns: [String] = try database.all("SELECT name FROM pragma_table_info(\(table.name), 'main')") {
            $0["name"]
        }
        let values = SQL(list: columns.map { value(of: $0, in: table) })
        var isWanted: SQL = "TRUE"
        if let column = table.activityColumn {
            isWanted = "\(SQL(name: column)) NOT IN (SELECT id FROM left_out)"
        }
        try database.run(
            """
            INSERT INTO main.\(name) SELECT \(values) FROM backup.\(name) WHERE \(isWanted) ORDER BY rowid
            ON CONFLICT DO \(table.onConflict)
            """
        )
    }

    private func value(of column: String, in table: Table) -> SQL {
        let own = SQL(name: column)
        if column == "person" {
            return "(SELECT ours FROM owner WHERE theirs = person)"
        }
        if column == table.activityColumn {
            return "coalesce((SELECT ours FROM twin WHERE theirs = \(own)), \(own))"
        }
        return own
    }
}
