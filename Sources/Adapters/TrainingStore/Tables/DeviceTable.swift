import Quantities
import Sensors

/// The devices that have been chosen.
public struct DeviceTable: PersonalTable {
    let tables: PersonalTables

    /// Of the house's machines.
    public func sports() throws -> Set<Sport> {
        let query: SQL = "SELECT DISTINCT sport FROM device_setup WHERE id IN (SELECT id FROM device)"
        return try Set(database.all(query) { Sport(rawValue: $0["sport"]) ?? .other })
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
