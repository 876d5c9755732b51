import DataFiles
import Foundation
import Seams

/// One of the databases in a data folder.
struct DatabaseFile: Sendable {
    let folder: DataFolder
    let name: String
    var remedyForDamage = "Move it aside, and paincave makes a new one."
    var isCopiedBeforeMigrating = true
    /// It holds only for a new file.
    var pageBytes = 4096

    static func history(in folder: DataFolder) -> DatabaseFile {
        let remedy = """
            Run "paincave restore" with a backup, which sets this file aside. \
            The automatic ones are in \(folder.path("backups")).
            """
        return DatabaseFile(folder: folder, name: Store.fileName, remedyForDamage: remedy)
    }

    /// Each second writes a few whole pages, so small ones spare an SD card.
    static func journal(in folder: DataFolder) -> DatabaseFile {
        DatabaseFile(folder: folder, name: "live.sqlite", pageBytes: 1024)
    }

    /// It is never copied, because a key that its owner removes must be gone.
    static func secrets(in folder: DataFolder) -> DatabaseFile {
        DatabaseFile(folder: folder, name: "secrets.sqlite", isCopiedBeforeMigrating: false)
    }

    var path: String { folder.path(name) }

    var exists: Bool { FileManager.default.fileExists(atPath: path) }

    /// Zero if it is not there.
    var bytes: Int {
        let attributes = try? FileManager.default.attributesOfItem(atPath: path)
        return (attributes?[.size] as? NSNumber)?.intValue ?? 0
    }

    var damage: StorageError { StorageError(.damaged(remedy: remedyForDamage), path: path, detail: "damaged") }
}
