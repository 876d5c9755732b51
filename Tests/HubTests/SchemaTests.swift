import Foundation
import Quantities
import TestSupport
import Testing

@testable import TrainingStore

@Suite struct SchemaTests {
    private let first = Migration(name: "0001", sql: "CREATE TABLE note (text TEXT); INSERT INTO note VALUES ('kept')")

    @Test func aMigrationIsPrecededByACopy() throws {
        let folder = try TemporaryFolder()
        _ = try Database.open(folder.path + "/a", migrations: [first])
        let database = try Database.open(
            folder.path + "/a", migrations: [first, Migration(name: "0002", sql: "UPDATE note SET text = 'new'")])
        let copies = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter {
            $0.hasPrefix("a.version-1-")
        }
        let copy = try Database.open(folder.path + "/" + #require(copies.first), migrations: [first])
        #expect(try [copy, database].map { try $0.first("SELECT text FROM note") { $0.text() } } == ["kept", "new"])
    }

    @Test func aMigrationThatFailsChangesNothing() throws {
        let folder = try TemporaryFolder()
        _ = try Database.open(folder.path + "/a", migrations: [first])
        #expect(throws: Problem.self) {
            try Database.open(
                folder.path + "/a", migrations: [first, Migration(name: "0002", sql: "DELETE FROM note; nonsense")])
        }
        #expect(
            try Database.open(folder.path + "/a", migrations: [first]).all("SELECT text FROM note") { $0.text() } == [
                "kept"
            ])
    }

    @Test func aRestoreKnowsEveryTable() throws {
        let home = try Home()
        let tables = try home.store.database.all(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        ) { $0.text() }
        #expect(Set(tables) == Set(Store.restoredTables.map(\.text) + ["person"]))
    }
}
