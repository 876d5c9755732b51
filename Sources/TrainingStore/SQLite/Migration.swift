import Foundation
import Quantities

/// One change to a schema. Never edit one that has been released; add another.
struct Migration: Sendable {
    let name: String
    let sql: String
}

extension Database {
    /// Opens a file and brings it up to date. One from a newer paincave is refused before anything is written.
    static func open(_ path: String, migrations: [Migration]) throws -> Database {
        let database = try Database(path: path)
        let version = try database.version(knownUpTo: migrations.count)
        try database.useWriteAheadLog()
        try database.execute(script: "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
        guard version < migrations.count else { return database }
        if version > 0 { try database.copy(to: "\(path).version-\(version)-\(Int(Date().timeIntervalSince1970))") }
        try database.transaction {
            // Another process may have got here first.
            for migration in try migrations.dropFirst(database.version(knownUpTo: migrations.count)) {
                try database.execute(script: migration.sql)
            }
            try database.execute(script: "PRAGMA user_version = \(migrations.count)")
        }
        return database
    }

    /// A consistent copy, also while others write.
    func copy(to path: String) throws { try run("VACUUM INTO \(path)") }

    func version(knownUpTo newest: Int) throws -> Int {
        let version = try first("PRAGMA user_version") { $0.int() } ?? 0
        guard 0...newest ~= version else {
            throw Problem(
                "\(path) was written by a newer paincave and has not been touched. Update paincave to open it.")
        }
        return version
    }

    /// SQLite does not wait for a lock here, so two commands that start on a new folder at once have to.
    private func useWriteAheadLog() throws {
        for _ in 0..<50 {
            if (try? execute(script: "PRAGMA journal_mode = WAL")) != nil { return }
            Thread.sleep(forTimeInterval: 0.02)
        }
        try execute(script: "PRAGMA journal_mode = WAL")
    }
}
