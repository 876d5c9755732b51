/// One activity's way to one place outside paincave.
public struct Delivery: Sendable {
    public enum Target: String, Sendable { case folder, intervals, health }

    public let item: String
    public let target: Target
    public var isDone: Bool
    public var attempts = 0
    public var nextTry = 0
    public var failure: String?
    /// Kept until it is done: a service knows a repeat only by the very same bytes.
    public var file: [UInt8]?

    public init(item: String, target: Target, isDone: Bool = false) {
        self.item = item
        self.target = target
        self.isDone = isDone
    }
}

extension Store {
    public func deliveries(to target: Delivery.Target, for person: Int) throws -> [String: Delivery] {
        let rows = try database.all(
            "SELECT item, is_done, attempts, next_try, failure, file FROM delivery WHERE person = \(person) AND target = \(target.rawValue)"
        ) { row in
            var delivery = Delivery(item: row.text(), target: target, isDone: row.bool())
            (delivery.attempts, delivery.nextTry, delivery.failure, delivery.file) = (
                row.int(), row.int(), row.optionalText(), row.optionalBytes()
            )
            return (delivery.item, delivery)
        }
        return Dictionary(rows) { first, _ in first }
    }

    public func save(_ delivery: Delivery, for person: Int) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO delivery VALUES (\(person), \(delivery.item), \(delivery.target.rawValue), \(delivery.isDone),
                \(delivery.attempts), \(delivery.nextTry), \(delivery.failure), \(delivery.isDone ? nil : delivery.file))
            """)
    }

    public func retryDeliveriesNow(for person: Int) throws {
        try database.run("UPDATE delivery SET next_try = 0 WHERE person = \(person) AND NOT is_done")
    }
}
