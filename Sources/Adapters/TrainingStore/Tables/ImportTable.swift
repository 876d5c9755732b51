import Quantities
import Routes

/// One import that added something.
public struct PastImport: Sendable {
    public let id: ImportID
    /// Of the first file or folder.
    public let name: String
    public let unixTime: Int
    public var isUndone = false

    public init(id: ImportID, name: String, unixTime: Int) {
        self.id = id
        self.name = name
        self.unixTime = unixTime
    }
}

/// Something that an import added. A source names its import itself.
public enum ImportedItem: Equatable, Sendable {
    case workout(WorkoutID)
    case course(CourseID)
    case heightFile(DegreeSquare)
    /// The first that the place had.
    case ground(under: CourseID)
    case set(SetID)
    case weight(kilograms: Double, on: Day)
    case strengthHeartRate(bpm: Double, on: Day)
}

/// What each import added, so that it can be undone as a whole.
public struct ImportTable: PersonalTable {
    private enum StoredKind: String {
        case workout, course, ground, set, weight
        case heightFile = "height_file"
        case strengthHeartRate = "strength_heart_rate"
    }

    let tables: PersonalTables

    /// Newest first.
    public func all() throws -> [PastImport] {
        try database.all("SELECT * FROM import_run WHERE person = \(person) ORDER BY imported_at DESC, rowid DESC") {
            var past = PastImport(id: $0["id"], name: $0["name"], unixTime: $0["imported_at"])
            past.isUndone = $0["is_undone"]
            return past
        }
    }

    public func items(of id: ImportID) throws -> [ImportedItem] {
        try database.all("SELECT * FROM import_item WHERE import_run = \(id)", Self.item).compactMap { $0 }
    }

    /// Adds it, or notes whether it is undone.
    public func save(_ past: PastImport) throws {
        let columns: Columns = [
            "id": past.id,
            "person": person,
            "name": past.name,
            "imported_at": past.unixTime,
            "is_undone": past.isUndone,
        ]
        try database.run(
            "INSERT INTO import_run \(columns.forInsert) ON CONFLICT DO UPDATE SET is_undone = excluded.is_undone"
        )
    }

    public func add(_ item: ImportedItem, to id: ImportID) throws {
        let columns = Self.columns(of: item) + ["import_run": id]
        try database.run("INSERT OR IGNORE INTO import_item \(columns.forInsert)")
    }

    /// Takes the set out of an import that was undone. False if it was in none.
    public func releaseIfUndone(_ set: SetID) throws -> Bool {
        let undone: SQL = "SELECT id FROM import_run WHERE person = \(person) AND is_undone"
        let kind = StoredKind.set.rawValue
        return try database.run(
            "DELETE FROM import_item WHERE item = \(set) AND kind = \(kind) AND import_run IN (\(undone))"
        ) > 0
    }

    private static func columns(of item: ImportedItem) -> Columns {
        switch item {
        case .workout(let id):
            ["kind": StoredKind.workout.rawValue, "item": id]
        case .course(let id):
            ["kind": StoredKind.course.rawValue, "item": id]
        case .heightFile(let square):
            ["kind": StoredKind.heightFile.rawValue, "item": square.name]
        case .ground(let id):
            ["kind": StoredKind.ground.rawValue, "item": id]
        case .set(let id):
            ["kind": StoredKind.set.rawValue, "item": id]
        case .weight(let kilograms, let day):
            ["kind": StoredKind.weight.rawValue, "item": day.iso, "day": day, "value": kilograms]
        case .strengthHeartRate(let bpm, let day):
            ["kind": StoredKind.strengthHeartRate.rawValue, "item": day.iso, "day": day, "value": bpm]
        }
    }

    private static func item(in row: Row) -> ImportedItem? {
        switch StoredKind(rawValue: row["kind"]) {
        case .workout: .workout(row["item"])
        case .course: .course(row["item"])
        case .heightFile: DegreeSquare(name: row["item"]).map(ImportedItem.heightFile)
        case .ground: .ground(under: row["item"])
        case .set: .set(row["item"])
        case .weight: .weight(kilograms: row["value"], on: row["day"])
        case .strengthHeartRate: .strengthHeartRate(bpm: row["value"], on: row["day"])
        case nil: nil
        }
    }
}
