import DataFiles
import Foundation
import Seams

extension DataFolder {
    public var hasSecrets: Bool { DatabaseFile.secrets(in: self).bytes > 0 }

    /// Zero if there is none.
    public var historyBytes: Int { DatabaseFile.history(in: self).bytes }

    /// Checks each database for damage, and changes none. True if opening them would change their format.
    public func checkDatabasesAndNeedsMigration() throws -> Bool {
        let unreadable = UnreadableRecords(log: Log { _ in })
        let schemas: [(file: DatabaseFile, migrations: [Migration])] = [
            (.history(in: self), HistorySchema.migrations(unreadable: unreadable)),
            (.journal(in: self), JournalSchema.migrations(in: self)),
            (.secrets(in: self), SecretsSchema.migrations(in: self, unreadable: unreadable)),
        ]
        var needsMigration = false
        // SQLite removes the log of an empty file even when it only reads.
        for (file, migrations) in schemas where file.bytes > 0 {
            let database = try Database(file, isReadOnly: true)
            if try database.version(knownUpTo: migrations.count) < migrations.count {
                needsMigration = true
            }
            try database.checkIntegrity()
        }
        return needsMigration
    }
}
