import People
import Quantities

public struct PeopleTable {
    let database: Database
    let unreadable: UnreadableRecords

    /// In the order of their numbers.
    public func all() throws -> [Person] {
        try people(where: "TRUE")
    }

    public func person(_ id: PersonID) throws -> Person? {
        try people(where: "id = \(id)").first
    }

    /// The person with that uid, or else the one who took on that person's records from a backup.
    public func person(knownAs uid: PersonUID) throws -> Person? {
        try people(where: "uid = \(uid)").first ?? people(where: "restored_from = \(uid)").first
    }

    /// The uid under which that person's records stood in a backup, where it differs from their own.
    public func restoredFrom(_ id: PersonID) throws -> PersonUID? {
        let query: SQL = "SELECT restored_from FROM person WHERE id = \(id) AND restored_from IS NOT NULL"
        return try database.first(query) { $0["restored_from"] }
    }

    public func setRestoredFrom(_ uid: PersonUID, for id: PersonID) throws {
        try database.run("UPDATE person SET restored_from = \(uid) WHERE id = \(id)")
    }

    /// The name and the uid must be free. The number is taken if it is free too.
    public func add(name: String, uid: PersonUID, preferredID: PersonID? = nil) throws -> Person {
        let isTaken = try database.hasRow("SELECT 1 FROM person WHERE id = \(preferredID)")
        let columns: Columns = ["id": isTaken ? nil : preferredID, "name": name, "uid": uid]
        let id: PersonID? = try database.first("INSERT INTO person \(columns.forInsert) RETURNING id") { $0["id"] }
        guard let id, let added = try person(id) else { throw database.file.damage }
        return added
    }

    public func rename(_ id: PersonID, to name: String) throws {
        try database.run("UPDATE person SET name = \(name) WHERE id = \(id)")
    }

    private func people(where condition: SQL) throws -> [Person] {
        let latestWeight: SQL = """
            SELECT value FROM measurement
            WHERE person = person.id AND kind = \(MeasurementKind.weight.storedName) ORDER BY day DESC
            """
        let query: SQL = "SELECT *, (\(latestWeight)) AS weight_kg FROM person WHERE \(condition) ORDER BY id"
        return try database.all(query, person)
    }

    private func person(in row: Row) throws -> Person {
        let tables = PersonalTables(database: database, unreadable: unreadable, person: row["id"])
        let ftp = try tables.measurements.ftpHistory(in: .cycling).current
        var person = Person(
            id: tables.person,
            uid: row["uid"],
            name: row["name"],
            settings: SettingsRow(row: row, unreadable: unreadable).settings,
            ftp: ftp?.watts,
            weightKilograms: row["weight_kg"]
        )
        person.isFTPStarting = ftp?.source == .starting
        for sport in Sport.guided where sport != .cycling {
            person.ergFTPs[sport] = try tables.measurements.ftpHistory(in: sport).current
        }
        return person
    }
}
