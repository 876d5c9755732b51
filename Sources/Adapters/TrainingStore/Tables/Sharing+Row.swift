import Quantities

extension Sharing {
    /// What a query on workouts or courses must select.
    static var columns: SQL {
        "person, is_shared, (SELECT name FROM person AS owner WHERE owner.id = person) AS owner_name"
    }

    init(_ row: Row, seenBy viewer: PersonID) {
        if row["person"] as PersonID == viewer {
            self = row["is_shared"] ? .withHouse : .personal
        } else {
            self = .from(row["owner_name"])
        }
    }
}
