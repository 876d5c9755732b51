import DataFiles
import Seams

extension DataFolder {
    public var hasJournal: Bool { DatabaseFile.journal(in: self).exists }

    public var hasSecrets: Bool { DatabaseFile.secrets(in: self).exists }

    /// Whether opening its databases would change their format. This changes nothing itself.
    public func needsMigration() throws -> Bool {
        let unreadable = UnreadableRecords(log: Log { _ in })
        let schemas: [(file: DatabaseFile, migrations: [Migration])] = [
            (.history(in: self), HistorySchema.migrations(unreadable: unreadable)),
            (.journal(in: self), JournalSchema.migrations(in: self)),
            (.secrets(in: self), SecretsSchema.migrations(in: self, unreadable: unreadable)),
        ]
        return try schemas.contains { file, migrations in
            try file.exists && Database(file).version(knownUpTo: migrations.count) < migrations.count
        }
    }
}
