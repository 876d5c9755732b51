import Riding
import Sensors

extension Store {
    /// The person's own devices, and the bikes that anyone in the house has chosen.
    public func devices(for person: Int) throws -> [DeviceChoice] {
        try database.all(
            "SELECT id, name FROM device WHERE person = \(person) OR is_shared GROUP BY id ORDER BY min(rowid)"
        ) {
            DeviceChoice(device: DeviceID(rawValue: $0.text()), name: $0.text())
        }
    }

    public func remember(_ device: DeviceID, name: String, isShared: Bool, for person: Int) throws {
        try database.run("INSERT OR REPLACE INTO device VALUES (\(device.rawValue), \(person), \(name), \(isShared))")
    }

    public func forget(_ device: DeviceID, for person: Int) throws {
        try database.run("DELETE FROM device WHERE id = \(device.rawValue) AND (person = \(person) OR is_shared)")
    }
}
