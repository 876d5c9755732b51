/// Everything that people keep: settings, workouts and history.
public final class Store: Sendable {
    public static let fileName = "paincave.sqlite"

    public let folder: DataFolder
    let database: Database

    public init(_ folder: DataFolder) throws {
        self.folder = folder
        database = try .open(folder.path(Self.fileName), migrations: Schema.logbook)
    }

    public func transaction<Value>(_ body: () throws -> Value) throws -> Value { try database.transaction(body) }
}
