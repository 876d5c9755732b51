import DataFiles
import Foundation
import Quantities
import TestSupport

@testable import TrainingStore

/// A copy of the data folder that the first release wrote, not yet migrated.
///
/// Person 1 is "Me", who has all the records, a Shortcut token and an unfinished ride. Person 2 is "Sample".
struct Release1Folder {
    static let firstUID: PersonUID = "08ad31b3f744b4a958c01992"
    static let secondUID: PersonUID = "709666dd1081b18c96ad6ee3"
    static let backupPath = original.appending(path: "backup.zip").path

    private static let original = Shared.project.appending(path: "checks/stored/1")

    let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        for name in ["paincave.sqlite", "live.sqlite", "secrets.sqlite"] {
            let contents = try Data(contentsOf: Self.original.appending(path: name))
            try contents.write(to: URL(filePath: folder.data.path(name)))
        }
    }

    /// Migrates whatever has not been yet.
    func open() throws -> Home {
        try Home(in: folder)
    }

    func setSettings(ofPerson number: Int, to json: String) throws {
        try folder.database().run("UPDATE person SET settings = \(json) WHERE id = \(number)")
    }

    /// Gives each person an intervals.icu key, and the second a token and the unfinished ride.
    func shareOutKeysAndRide() throws {
        try folder.database("secrets.sqlite").run(
            """
            INSERT INTO key VALUES
                (1, 'intervals', 'first key', 100), (2, 'intervals', 'second key', 200), (2, 'shortcut', 'token', 300)
            """
        )
        try folder.database("live.sqlite").run(
            "UPDATE ride SET ticket = json_set(ticket, '$.personID', 2) WHERE state = 'open'"
        )
    }
}

extension TemporaryFolder {
    var data: DataFolder {
        get throws { try DataFolder(at: URL(filePath: path)) }
    }

    /// As it is, with no migration.
    func database(_ name: String = Store.fileName) throws -> Database {
        try Database(DatabaseFile(folder: data, name: name))
    }

    func fileNames(beginningWith prefix: String) throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: path).filter { $0.hasPrefix(prefix) }
    }
}
