import Quantities

/// Which of a backup's rows are whose here.
public struct RestoreMap {
    /// From a person's number in the backup to their number here.
    public var people: [PersonID: PersonID] = [:]
    /// Only these sources are copied, with the rows about them.
    public var newSources: Set<ActivityID> = []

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
        /// Which of its rows are copied.
        var isWanted: SQL = "TRUE"
        /// What becomes of a row that is here already.
        var onConflict: SQL = "NOTHING"
    }

    private static var undelete: SQL { "UPDATE SET is_deleted = 0 WHERE is_deleted AND NOT excluded.is_deleted" }

    /// A device gets its row by being connected, which on a new computer may come before the restore.
    private static var fillDeviceSetup: SQL {
        """
        UPDATE SET label = coalesce(label, excluded.label), fitted_to = coalesce(fitted_to, excluded.fitted_to),
            is_programmed = max(is_programmed, excluded.is_programmed)
        """
    }

    /// Parents come before the tables that refer to them. A test sees to it that no new table is forgotten.
    static var tables: [Table] {
        [
            Table(name: "measurement"),
            Table(name: "device"),
            Table(name: "device_setup", onConflict: fillDeviceSetup),
            Table(name: "workout", onConflict: undelete),
            Table(name: "favourite"),
            Table(name: "planned_ride", onConflict: "UPDATE SET removed_by = NULL WHERE excluded.removed_by IS NULL"),
            Table(name: "coached_plan"),
            Table(name: "exercise"),
            Table(name: "name_match"),
            Table(name: "logged_set", onConflict: undelete),
            Table(name: "strength_day"),
            Table(name: "delivery"),
            Table(name: "fetched_ride"),
            Table(name: "course", onConflict: undelete),
            Table(name: "height_file", onConflict: undelete),
            Table(name: "ground", onConflict: undelete),
            Table(name: "import_run", onConflict: "UPDATE SET is_undone = 0 WHERE NOT excluded.is_undone"),
            Table(name: "import_item"),
            Table(name: "source", isWanted: "id IN new_source"),
            Table(name: "recording", isWanted: "source IN (SELECT id FROM main.source)"),
            Table(name: "original", isWanted: "source IN new_source"),
            Table(name: "activity", isWanted: "id IN new_source"),
            Table(name: "activity_source", isWanted: "activity IN new_source AND source IN new_source"),
            Table(name: "course_result", isWanted: "activity IN (SELECT id FROM main.activity)"),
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

    /// Whether the backup has a person or a record, deleted or not, that this store has never had.
    public func holdsMore() throws -> Bool {
        let knownUIDs: SQL = "SELECT uid FROM main.person UNION SELECT coalesce(restored_from, '') FROM main.person"
        let unknownRows: [SQL] = [
            "person WHERE uid NOT IN (\(knownUIDs))",
            "source WHERE NOT was_under_way AND id NOT IN (SELECT id FROM main.source)",
            "logged_set WHERE id NOT IN (SELECT id FROM main.logged_set)",
            "workout WHERE id NOT IN (SELECT id FROM main.workout)",
            "course WHERE id NOT IN (SELECT id FROM main.course)",
        ]
        return try unknownRows.contains { try database.hasRow("SELECT 1 FROM backup.\($0) LIMIT 1") }
    }

    private func store(_ map: RestoreMap) throws {
        try database.execute(
            script: """
                CREATE TEMP TABLE owner (theirs PRIMARY KEY, ours);
                CREATE TEMP TABLE new_source (id PRIMARY KEY);
                """
        )
        for (theirs, ours) in map.people {
            try database.run("INSERT INTO owner VALUES (\(theirs), \(ours))")
        }
        for id in map.newSources {
            try database.run("INSERT INTO new_source VALUES (\(id))")
        }
    }

    private func copy(_ table: Table) throws {
        let name = SQL(name: table.name)
        let columns: [String] = try database.all("SELECT name FROM pragma_table_info(\(table.name), 'main')") {
            $0["name"]
        }
        let values = SQL(list: columns.map(value))
        try database.run(
            """
            INSERT INTO main.\(name) SELECT \(values) FROM backup.\(name) WHERE \(table.isWanted) ORDER BY rowid
            ON CONFLICT DO \(table.onConflict)
            """
        )
    }

    private func value(of column: String) -> SQL {
        switch column {
        case "person", "first_person": "(SELECT ours FROM owner WHERE theirs = \(SQL(name: column)))"
        // A source gets the next number here.
        case "number": "NULL"
        case "was_under_way": "0"
        default: SQL(name: column)
        }
    }
}
