import Activities

/// What has been sent to each place outside paincave, and what has failed.
public struct DeliveryTable: PersonalTable {
    /// In `next_try`, a time that never comes.
    private static let whenAsked = Int.max

    let tables: PersonalTables

    public func all(to target: Delivery.Target) throws -> [Delivery.ItemID: Delivery] {
        var deliveries: [Delivery.ItemID: Delivery] = [:]
        let query: SQL = "SELECT * FROM delivery WHERE person = \(person) AND target = \(target.rawValue)"
        try database.forEachRow(query) { row in
            let nextTry: Int = row["next_try"]
            var delivery = Delivery(item: row["item"], target: target)
            delivery.isDone = row["is_done"]
            delivery.attempts = row["attempts"]
            delivery.nextTry = nextTry == Self.whenAsked ? .whenAsked : .at(unixTime: nextTry)
            delivery.failure = row["failure"]
            delivery.file = row["file"]
            deliveries[delivery.item] = delivery
        }
        return deliveries
    }

    public func save(_ delivery: Delivery) throws {
        let nextTry =
            switch delivery.nextTry {
            case .at(let unixTime): unixTime
            case .whenAsked: Self.whenAsked
            }
        let columns: Columns = [
            "person": person,
            "item": delivery.item,
            "target": delivery.target.rawValue,
            "is_done": delivery.isDone,
            "attempts": delivery.attempts,
            "next_try": nextTry,
            "failure": delivery.failure,
            "file": delivery.file,
        ]
        try database.run("INSERT OR REPLACE INTO delivery \(columns.forInsert)")
    }

    public func remove(_ item: Delivery.ItemID, to target: Delivery.Target) throws {
        try database.run(
            "DELETE FROM delivery WHERE person = \(person) AND item = \(item) AND target = \(target.rawValue)")
    }

    public func makeAllDue() throws {
        try database.run("UPDATE delivery SET next_try = 0 WHERE person = \(person) AND NOT is_done")
    }
}
