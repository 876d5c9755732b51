import DataFiles
import Foundation
import Quantities
import Seams

/// One change to a schema. Never edit one that has been released; add another.
struct Migration: Sendable {
    let name: String
    let apply: @Sendable (Database) throws -> Void
}

extension Migration {
    init(name: String, sql: String) {
        self.init(name: name) { try $0.execute(script: sql) }
    }
}

extension Database {
    /// Opens a file and brings it up to date. A damaged or newer one is refused before anything is written.
    static func open(_ file: DatabaseFile, migrations: [Migration]) throws -> Database {
        // SQLite gives its side files the same mode.
        PrivateFiles.makeFile(at: file.path)
        let database = try Database(file)
        try database.execute(script: "PRAGMA page_size = \(file.pageBytes)")
        let version = try database.version(knownUpTo: migrations.count)
        try database.checkIntegrity()
        try database.useWriteAheadLog()
        try database.execute(script: "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
        if version < migrations.count {
            try database.migrate(from: version, by: migrations)
        }
        return database
    }

    /// A consistent copy, also while others write.
    func copy(to path: String) throws {
        PrivateFiles.makeFile(at: path)
        do {
            try run("VACUUM INTO \(path)")
        } catch let error as StorageError where error.isLackOfRoom {
            // It is the copy's disk that has no room.
            throw StorageError(error.cause, path: path, detail: error.detail)
        }
    }

    /// The number of migrations that the file has had.
    func version(knownUpTo newest: Int) throws -> Int {
        let query: SQL = "SELECT user_version, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_user_version"
        var version = 0
        var tables = 0
        try forEachRow(query) { row in
            version = row["user_version"]
            tables = row["tables"]
        }
        let isNew = version == 0 && tables == 0
        guard version > 0 || isNew else { throw file.damage }
        guard version <= newest else { throw StorageError(.writtenByNewerVersion, path: file.path) }
        return version
    }

    private func migrate(from version: Int, by migrations: [Migration]) throws {
        if version > 0 {
            try checkNoOlderHubIsRunning()
            if file.isCopiedBeforeMigrating {
                try keepCopy(ofVersion: version)
            }
        }
        try write {
            // Another process may have got here first.
            let applied = try self.version(knownUpTo: migrations.count)
            for migration in migrations.dropFirst(applied) {
                try migration.apply(self)
            }
            try execute(script: "PRAGMA user_version = \(migrations.count)")
        }
    }

    /// A hub of this version has migrated its files before it listens, so any other that listens is older.
    private func checkNoOlderHubIsRunning() throws {
        if let hub = HubLock.holder(of: file.folder), hub.processID != getpid() {
            throw StorageError(.inUseByOlderVersion, path: file.path)
        }
    }

    private func keepCopy(ofVersion version: Int) throws {
        let path = "\(file.path).version-\(version)-\(String.random(length: 6))"
        do {
            try copy(to: path)
        } catch {
            unlink(path)
            throw error
        }
    }

    func checkIntegrity() throws {
        let verdict: String? = try first("PRAGMA quick_check(1)") { $0["quick_check"] }
        guard verdict == "ok" else { throw file.damage }
    }

    /// SQLite does not wait for a lock here, so two commands that start on a new folder at once have to.
    private func useWriteAheadLog() throws {
        var triesLeft = 50
        while true {
            do {
                return try execute(script: "PRAGMA journal_mode = WAL")
            } catch let error as StorageError where error.isBusy && triesLeft > 0 {
                triesLeft -= 1
                Thread.sleep(forTimeInterval: 0.02)
            }
        }
    }
}
