import Archives
import DataFiles
import Exchange
import Logbook
import Seams
import TestSupport

extension Home {
    /// Returns the path of the backup, which lasts as long as this home.
    func writeBackup() throws -> String {
        let path = household.folder.path("backup.zip")
        try Backup(of: household, archiver: LibArchive()).write(to: path)
        return path
    }
}

extension TemporaryFolder {
    @discardableResult
    func restore(backupAt path: String, as name: String? = nil) throws -> BackupSummary {
        let restore = try Restore(into: data, clock: .system, log: LogLines().log)
        return try restore.run(InputFile(path: path, archiver: LibArchive()), personName: name)
    }
}
