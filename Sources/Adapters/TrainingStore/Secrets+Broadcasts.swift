import People
import Quantities
import Riding
import Sensors

/// Who offers their rides to watches and apps. Like the open network, it belongs to this computer and not to a backup.
extension Secrets {
    /// Those of people who are not among these are left out.
    public func seats(of people: [Person]) throws -> [Seat] {
        let seats = try database.all("SELECT * FROM broadcast") { row -> Seat? in
            let uid: PersonUID = row["person_uid"]
            guard let person = people.first(where: { $0.uid == uid }) else { return nil }
            guard let channel = BroadcastChannel(rawValue: row["channel"]) else { return nil }
            return Seat(person: person.id, channel: channel, number: row["seat"])
        }
        return seats.compactMap { $0 }
    }

    public func save(_ seat: Seat, of person: PersonUID) throws {
        let columns: Columns = ["person_uid": person, "channel": seat.channel.rawValue, "seat": seat.number]
        try database.run("INSERT OR REPLACE INTO broadcast \(columns.forInsert)")
    }

    public func adapterOrder() throws -> AdapterOrder {
        try AdapterOrder(database.all("SELECT address FROM adapter ORDER BY outlet") { $0["address"] })
    }

    public func save(_ order: AdapterOrder) throws {
        try database.write {
            for (outlet, address) in order.addresses.enumerated() {
                try database.run("INSERT OR REPLACE INTO adapter (outlet, address) VALUES (\(outlet), \(address))")
            }
        }
    }

    public func removeSeat(on channel: BroadcastChannel, of person: PersonUID) throws {
        try database.run("DELETE FROM broadcast WHERE person_uid = \(person) AND channel = \(channel.rawValue)")
    }
}
