/// The rides that have come from intervals.icu, by its ids. None is fetched twice, so a deleted one stays deleted.
public struct FetchedRideTable: PersonalTable {
    let tables: PersonalTables

    public func ids() throws -> Set<String> {
        try Set(database.all("SELECT intervals_id FROM fetched_ride WHERE person = \(person)") { $0["intervals_id"] })
    }

    public func add(_ id: String) throws {
        try database.run("INSERT OR IGNORE INTO fetched_ride VALUES (\(person), \(id))")
    }
}
