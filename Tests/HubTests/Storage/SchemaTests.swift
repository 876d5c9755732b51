import DataFiles
import Foundation
@_spi(Storage) import Logbook
import Seams
import TestSupport
import Testing

@testable import TrainingStore

@Suite struct SchemaTests {
    private let first = Migration(name: "0001", sql: "CREATE TABLE note (text TEXT); INSERT INTO note VALUES ('kept')")
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
    }

    private func open(_ name: String, _ migrations: [Migration]) throws -> Database {
        let file = try DatabaseFile(folder: DataFolder(at: URL(filePath: folder.path)), name: name)
        return try Database.open(file, migrations: migrations)
    }

    private func notes(in database: Database) throws -> [String] {
        try database.all("SELECT text FROM note") { $0["text"] }
    }

    @Test func aMigrationIsPrecededByACopy() throws {
        _ = try open("a", [first])
        let migrated = try open("a", [first, Migration(name: "0002", sql: "UPDATE note SET text = 'new'")])
        #expect(try notes(in: migrated) == ["new"])

        let names = try FileManager.default.contentsOfDirectory(atPath: folder.path)
        let copyName = try #require(names.first { $0.hasPrefix("a.version-1-") })
        #expect(try notes(in: open(copyName, [first])) == ["kept"])
    }

    @Test func aMigrationThatFailsChangesNothing() throws {
        _ = try open("a", [first])
        let failing = Migration(name: "0002", sql: "DELETE FROM note; nonsense")
        #expect(throws: StorageError.self) { try open("a", [first, failing]) }
        #expect(try notes(in: open("a", [first])) == ["kept"])
    }

    @Test func aRestoreKnowsEveryTable() throws {
        let home = try Home(in: folder)
        let query: SQL = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        let tables: [String] = try home.household.store.writer.all(query) { $0["name"] }
        let mergedByRule = ["person", "open_workout", "exercise_summary"]
        #expect(Set(tables) == Set(BackupRows.tables.map(\.name) + mergedByRule))
    }
}
