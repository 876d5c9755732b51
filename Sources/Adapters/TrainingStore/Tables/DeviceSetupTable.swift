import Quantities
import Riding
import Sensors

/// What the house knows and has said of each device. It is kept when a device is forgotten, in case it comes back.
public struct DeviceSetupTable {
    let database: Database

    public func all() throws -> [DeviceID: DeviceSetup] {
        let rows = try database.all("SELECT * FROM device_setup") { (DeviceID(rawValue: $0["id"]), Self.setup(in: $0)) }
        return Dictionary(rows) { first, _ in first }
    }

    public func update(_ id: DeviceID, _ change: (inout DeviceSetup) throws -> Void) throws {
        var setup = try all()[id] ?? DeviceSetup()
        try change(&setup)

        let columns: Columns = [
            "id": id.rawValue,
            "role": setup.kind?.role.rawValue,
            "sport": setup.kind?.sport?.rawValue,
            "label": setup.label,
            "fitted_to": setup.fittedTo?.rawValue,
            "is_programmed": setup.isProgrammed,
        ]
        try database.run("INSERT OR REPLACE INTO device_setup \(columns.forInsert)")
    }

    private static func setup(in row: Row) -> DeviceSetup {
        var setup = DeviceSetup()
        if let role = DeviceSetup.Role(rawValue: row["role"]) {
            setup.kind = DeviceSetup.Kind(role: role, sport: Sport(rawValue: row["sport"]))
        }
        setup.label = row["label"]
        setup.fittedTo = (row["fitted_to"] as String?).map(DeviceID.init(rawValue:))
        setup.isProgrammed = row["is_programmed"]
        return setup
    }
}

extension Tables {
    public var deviceSetups: DeviceSetupTable { DeviceSetupTable(database: database) }

    /// Everyone's, in the order in which they were chosen.
    public func houseDevices() throws -> HouseDevices {
        var choices: [DeviceChoice] = []
        var shared: Set<DeviceID> = []
        try database.forEachRow("SELECT * FROM device ORDER BY rowid") { row in
            let id = DeviceID(rawValue: row["id"])
            if row["is_shared"] {
                shared.insert(id)
            }
            if let index = choices.firstIndex(where: { $0.device == id }) {
                choices[index].owners.insert(row["person"])
            } else {
                choices.append(DeviceChoice(device: id, name: row["name"], owners: [row["person"]]))
            }
        }
        for index in choices.indices where choices[index].device.map(shared.contains) == true {
            choices[index].owners = []
        }

        let hasSecondPerson = try database.hasRow("SELECT 1 FROM person LIMIT 1 OFFSET 1")
        return try HouseDevices(choices: choices, setups: deviceSetups.all(), hasOnePerson: !hasSecondPerson)
    }
}
