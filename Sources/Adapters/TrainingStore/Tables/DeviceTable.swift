import Riding
import Sensors

/// The devices that have been chosen.
public struct DeviceTable: PersonalTable {
    let tables: PersonalTables

    /// The person's own, and those that anyone in the house shares.
    public func all() throws -> [DeviceChoice] {
        let query: SQL = """
            SELECT id, name FROM device WHERE person = \(person) OR is_shared GROUP BY id ORDER BY min(rowid)
            """
        return try database.all(query) { row in
            DeviceChoice(device: DeviceID(rawValue: row["id"]), name: row["name"])
        }
    }

    public func add(_ device: DeviceID, name: String, isShared: Bool) throws {
        let columns: Columns = ["id": device.rawValue, "person": person, "name": name, "is_shared": isShared]
        try database.run("INSERT OR REPLACE INTO device \(columns.forInsert)")
    }

    /// A shared one goes for everyone.
    public func remove(_ device: DeviceID) throws {
        try database.run("DELETE FROM device WHERE id = \(device.rawValue) AND (person = \(person) OR is_shared)")
    }
}
