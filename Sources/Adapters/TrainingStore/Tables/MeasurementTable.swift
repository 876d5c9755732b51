import People
import Quantities

public struct MeasurementTable: PersonalTable {
    let tables: PersonalTables

    public func history(of kind: MeasurementKind) throws -> MeasurementHistory {
        let query: SQL = "SELECT day, value FROM measurement WHERE person = \(person) AND kind = \(kind.storedName)"
        let entries = try database.all(query) { row in
            MeasurementHistory.Entry(day: row["day"], value: row["value"])
        }
        return MeasurementHistory(entries)
    }

    public func bodyHistory() throws -> BodyHistory {
        let ftps = try Sport.guided.map { try ($0, ftpHistory(in: $0)) }
        return try BodyHistory(ftps: Dictionary(uniqueKeysWithValues: ftps), weight: history(of: .weight))
    }

    public func ftpHistory(in sport: Sport) throws -> FTPHistory {
        try FTPHistory(starting: history(of: .startingFTP(sport)).entries.first, dated: history(of: .ftp(sport)))
    }

    public func save(_ history: FTPHistory, in sport: Sport) throws {
        try replace(.ftp(sport), with: history.dated.entries)
        try setStartingFTP(history.starting, in: sport)
    }

    /// Nil removes it.
    public func setStartingFTP(_ entry: MeasurementHistory.Entry?, in sport: Sport) throws {
        try replace(.startingFTP(sport), with: entry.map { [$0] } ?? [])
    }

    private func replace(_ kind: MeasurementKind, with entries: [MeasurementHistory.Entry]) throws {
        try database.run("DELETE FROM measurement WHERE person = \(person) AND kind = \(kind.storedName)")
        for entry in entries {
            try add(kind, entry.value, on: entry.day)
        }
    }

    /// Leaves that day alone if it has another value.
    public func remove(_ kind: MeasurementKind, _ value: Double, on day: Day) throws {
        let isThatDay: SQL = "person = \(person) AND kind = \(kind.storedName) AND day = \(day)"
        try database.run("DELETE FROM measurement WHERE \(isThatDay) AND value = \(value)")
    }

    /// Nil removes that day's value.
    public func set(_ kind: MeasurementKind, to value: Double?, on day: Day) throws {
        try database.run(
            "DELETE FROM measurement WHERE person = \(person) AND kind = \(kind.storedName) AND day = \(day)"
        )
        if let value {
            try add(kind, value, on: day)
        }
    }

    /// False if that day has a value already, which is left alone.
    @discardableResult
    public func add(_ kind: MeasurementKind, _ value: Double, on day: Day) throws -> Bool {
        let columns: Columns = ["person": person, "kind": kind.storedName, "day": day, "value": value]
        return try database.run("INSERT INTO measurement \(columns.forInsert) ON CONFLICT DO NOTHING") > 0
    }
}

extension MeasurementKind {
    var storedName: String {
        switch self {
        case .ftp(.cycling): "ftp_w"
        case .ftp(let sport): "\(sport.rawValue)_ftp_w"
        case .startingFTP(let sport): "starting_" + Self.ftp(sport).storedName
        case .weight: "weight_kg"
        }
    }
}
