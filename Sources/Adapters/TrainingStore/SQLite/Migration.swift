import Foundation
import Quantities

/// One change to a schema. Never edit one that has been released; add another.
struct Migration: Sendable {
    let name: String
    let sql: String
}

extension Database {
    /// Opens a file and brings it up to date. A damaged or newer one is refused before anything is written.
    static func open(_ path: String, migrations: [Migration]) throws -> Database {
        let database = try Database(path: makePrivateFile(at: path))
        let version = try database.version(knownUpTo: migrations.count)
        guard try database.first("PRAGMA quick_check(1)", { $0.text() }) == "ok" else {
            throw DamagedDatabase(path: path)
        }
        try database.useWriteAheadLog()
        try database.execute(script: "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
        guard version < migrations.count else { return database }
        if version > 0 { try database.copy(to: "\(path).version-\(version)-\(randomID(length: 6))") }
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
    func copy(to path: String) throws { try run("VACUUM INTO \(makePrivateFile(at: path))") }

    private func version(knownUpTo newest: Int) throws -> Int {
        let found = try first("SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version") {
            ($0.int(), $0.int())
        }
        guard let (version, tables) = found, version > 0 || version == 0 && tables == 0 else {
            throw DamagedDatabase(path: path)
        }
        guard version <= newest else {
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

/// Makes the file, if need be, so that only its owner can read it. SQLite gives its side files the same mode.
@discardableResult public func makePrivateFile(at path: String) -> String {
    let descriptor = open(path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0o600)
    if descriptor >= 0 { close(descriptor) }
    return path
}
