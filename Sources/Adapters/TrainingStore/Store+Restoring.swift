import Activities
import Foundation
import Quantities

/// How much of each kind is there to see.
public struct Holdings: Sendable {
    public let activities: Int, sets: Int, workouts: Int, courses: Int

    public static func - (after: Holdings, before: Holdings) -> Holdings {
        Holdings(
            activities: after.activities - before.activities, sets: after.sets - before.sets,
            workouts: after.workouts - before.workouts, courses: after.courses - before.courses)
    }
}

extension Store {
    /// Parents come before the tables that refer to them. A new table must be added here.
    static let restoredTables: [SQL] = [
        "measurement", "device", "workout", "favourite", "planned_ride", "activity", "logged_set", "strength_day",
        "delivery", "course",
        "recording", "original", "course_result",
    ]

    /// Nothing is deleted. Call it only while holding the hub's lock.
    public static func setAside(in folder: DataFolder) throws -> String {
        let (path, aside) = (folder.path(fileName), folder.path("damaged-\(randomID(length: 6)).sqlite"))
        for ending in ["-wal", "-shm", ""] where FileManager.default.fileExists(atPath: path + ending) {
            try FileManager.default.moveItem(atPath: path + ending, toPath: aside + ending)
        }
        return aside
    }

    public func copy(into other: DataFolder) throws -> Store {
        try database.copy(to: other.path(Self.fileName))
        return try Store(other)
    }

    /// Afterwards the one file holds everything.
    public func closeLog() throws { try database.execute(script: "PRAGMA journal_mode = DELETE") }

    public func holdings() throws -> Holdings {
        func count(_ table: SQL) throws -> Int {
            try database.first("SELECT count(*) FROM \(table) WHERE NOT is_deleted") { $0.int() } ?? 0
        }
        return try Holdings(
            activities: count("activity"), sets: count("logged_set"), workouts: count("workout"),
            courses: count("course"))
    }

    /// Adds, all at once or not at all, whatever a backup has and this store lacks or has deleted. Where both have a
    /// thing, this store's stays. It changes the backup, which must be a copy. Returns what was gained.
    public func absorb(_ backup: Store, exceptActivities unwanted: [String]) throws -> Holdings {
        try database.run("ATTACH \(backup.database.path) AS backup")
        defer { _ = try? database.run("DETACH backup") }
        return try database.transaction {
            let before = try holdings()
            let people = try takeInPeople(of: backup)
            try database.execute(
                script:
                    "CREATE TEMP TABLE owner (theirs PRIMARY KEY, ours); CREATE TEMP TABLE twin (theirs PRIMARY KEY, ours)"
            )
            for (theirs, ours) in people {
                try database.run("INSERT INTO owner VALUES (\(theirs), \(ours))")
                for entry in try backup.activities(for: theirs) where !unwanted.contains(entry.header.id) {
                    try mergeIfKnown(entry, of: backup, for: ours)
                }
            }
            for table in Self.restoredTables { try copyRows(of: table, skipping: unwanted) }
            try database.execute(script: "DROP TABLE owner; DROP TABLE twin")
            for (_, ours) in people { try applyFTPHistory(for: ours) }
            return try holdings() - before
        }
    }

    private func copyRows(of table: SQL, skipping activities: [String]) throws {
        let names = try database.all("SELECT name FROM pragma_table_info(\(table.text), 'main')") { $0.text() }
        let activity = table.text == "activity" ? "id" : names.first(where: ["activity", "item"].contains)
        let values = names.map { name in
            name == "person"
                ? "(SELECT ours FROM owner WHERE theirs = person)"
                : name == activity ? "coalesce((SELECT ours FROM twin WHERE theirs = \(name)), \(name))" : name
        }
        let revivals: [String: SQL] = [
            "is_deleted": "UPDATE SET is_deleted = 0 WHERE is_deleted AND NOT excluded.is_deleted",
            "removed_by": "UPDATE SET removed_by = NULL WHERE excluded.removed_by IS NULL",
            "samples": "UPDATE SET workout = excluded.workout WHERE workout IS NULL AND excluded.workout IS NOT NULL",
        ]
        let conflict: SQL = names.compactMap { revivals[$0] }.first ?? "NOTHING"
        try database.run(
            """
            INSERT INTO main.\(table) SELECT \(SQL(ownSchemaText: values.joined(separator: ", "))) FROM backup.\(table)
            WHERE \(SQL(ownSchemaText: activity ?? "''")) NOT IN (SELECT value FROM json_each(\(json: activities))) ORDER BY rowid
            ON CONFLICT DO \(conflict)
            """)
    }

    /// Where the activity is here under another id, that goes into the table `twin`.
    private func mergeIfKnown(_ entry: ActivityEntry, of backup: Store, for person: Int) throws {
        let (id, read) = (entry.header.id, { try backup.activity(of: entry).activity })
        if let owner = try database.first(
            "SELECT person FROM main.activity WHERE id = \(id) AND NOT is_deleted", { $0.int() })
        {
            // An earlier backup may have been made in the middle of this ride.
            guard let part = try activityEntry(id, for: owner), part.header.origin != .imported,
                part.header.start == entry.header.start, part.elapsedSeconds < entry.elapsedSeconds
            else { return }
            try database.run("DELETE FROM main.course_result WHERE activity = \(id)")
            try update(PackedActivity(Activity(header: part.header, recording: read().recording)), person: owner)
        } else if let twin = try merge(entry.header, lasting: entry.elapsedSeconds, for: person, read: read) {
            try database.run("INSERT INTO twin VALUES (\(id), \(twin.id))")
            try database.run(
                "UPDATE main.activity SET workout_id = coalesce(workout_id, \(entry.workoutID)) WHERE id = \(twin.id)")
        }
    }

    /// Someone is known by the mark they were first given, or else by name. On a new hub, the one person that
    /// it has made becomes the backup's first.
    private func takeInPeople(of backup: Store) throws -> [(theirs: Int, ours: Int)] {
        try database.run(
            """
            UPDATE main.person SET (name, uid) = (SELECT name, uid FROM backup.person ORDER BY id)
            WHERE name = \(Person.firstName) AND (SELECT count(*) FROM main.person) = 1 AND EXISTS (SELECT 1 FROM backup.person)
                AND name NOT IN (SELECT name FROM backup.person) AND uid NOT IN (SELECT uid FROM backup.person)
                AND NOT EXISTS (SELECT 1 FROM main.activity WHERE origin <> 'simulated') AND NOT EXISTS (SELECT 1 FROM main.logged_set)
            """)
        return try backup.people().map { person in
            let uid: SQL = "(SELECT uid FROM backup.person WHERE id = \(person.id))"
            try database.run(
                "INSERT OR IGNORE INTO main.person (name, settings, uid) VALUES (\(person.name), '{}', \(uid))")
            let id = try database.first(
                "SELECT id FROM main.person WHERE uid = \(uid) OR name = \(person.name) ORDER BY uid = \(uid) DESC"
            ) { $0.int() }
            guard var ours = try people().first(where: { $0.id == id }) else {
                throw Problem("It holds a person with no name.")
            }
            // A routine that was set up here and never used says less than the one that was trained on.
            if try sets(for: ours.id).isEmpty, person.settings.strength != nil { ours.settings.strength = nil }
            ours.settings = try ours.settings.completed(from: person.settings)
            try save(ours)
            return (person.id, ours.id)
        }
    }
}

extension Settings {
    fileprivate func completed(from other: Settings) throws -> Settings {
        let both = try [self, other].map {
            try JSONSerialization.jsonObject(with: JSONEncoder().encode($0)) as? [String: Any] ?? [:]
        }
        return try JSONDecoder().decode(
            Settings.self, from: JSONSerialization.data(withJSONObject: both[0].merging(both[1]) { own, _ in own }))
    }
}
