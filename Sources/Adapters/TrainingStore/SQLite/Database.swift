internal import CSQLite
import Foundation
import Quantities
import Seams

/// One connection to one SQLite file. Threads take turns, and a transaction holds the turn until it ends.
final class Database: @unchecked Sendable {
    /// How long to wait for another connection's write.
    private static let usualPatienceSeconds = 20.0

    let file: DatabaseFile
    // Everything below is guarded by `turn`.
    private let turn = NSRecursiveLock()
    private let handle: OpaquePointer?
    private var preparedStatements: [String: OpaquePointer] = [:]

    /// Opens the file as it is, with no migration.
    init(_ file: DatabaseFile, isReadOnly: Bool = false) throws {
        self.file = file
        let access = isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE
        var handle: OpaquePointer?
        let status = sqlite3_open_v2(file.path, &handle, access | SQLITE_OPEN_NOMUTEX, nil)
        self.handle = handle
        try check(status)
        setPatience(seconds: Self.usualPatienceSeconds)
    }

    deinit {
        for statement in preparedStatements.values {
            sqlite3_finalize(statement)
        }
        sqlite3_close(handle)
    }

    // MARK: Statements

    /// Returns the number of rows changed.
    @discardableResult
    func run(_ sql: SQL) throws -> Int {
        try turn.withLock {
            try forEachRow(sql) { _ in }
            return Int(sqlite3_changes(handle))
        }
    }

    func all<Value>(_ sql: SQL, _ read: (Row) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try forEachRow(sql) { row in
            try values.append(read(row))
        }
        return values
    }

    func first<Value>(_ sql: SQL, _ read: (Row) throws -> Value) throws -> Value? {
        try all(sql, read).first
    }

    func hasRow(_ sql: SQL) throws -> Bool {
        try first(sql) { _ in true } ?? false
    }

    func forEachRow(_ sql: SQL, _ visit: (Row) throws -> Void) throws {
        try turn.withLock {
            // Taken out of the cache while in use, so that `visit` can run the same statement.
            let cached = preparedStatements.removeValue(forKey: sql.text)
            guard let statement = try cached ?? prepare(sql.text) else { return }
            defer { putBack(statement, for: sql.text) }
            try bind(sql.values, to: statement)
            guard try step(statement) else { return }
            let row = Row(statement)
            repeat {
                try visit(row)
                if let name = row.missingColumn {
                    throw StorageError(.badStatement, path: file.path, detail: "no column \(name)")
                }
            } while try step(statement)
        }
    }

    /// For the schema's own statements, which take no values.
    func execute(script: String) throws {
        try turn.withLock {
            try check(sqlite3_exec(handle, script, nil, nil, nil))
        }
    }

    /// It waits only a moment for other programs. Whichever of them ends last does the rest.
    func checkpoint() throws {
        try turn.withLock {
            setPatience(seconds: 1)
            defer { setPatience(seconds: Self.usualPatienceSeconds) }
            try run("PRAGMA wal_checkpoint(TRUNCATE)")
        }
    }

    // MARK: Transactions

    /// All of it or none. With `patienceSeconds`, it gives up as busy when it cannot begin within about that time.
    func write<Value>(patienceSeconds: Double? = nil, _ body: () throws -> Value) throws -> Value {
        try takeTurn(patienceSeconds: patienceSeconds)
        defer { turn.unlock() }
        setPatience(seconds: patienceSeconds ?? Self.usualPatienceSeconds)
        defer { setPatience(seconds: Self.usualPatienceSeconds) }
        return try transaction(beginningWith: "BEGIN IMMEDIATE", body)
    }

    /// Sees the file as it stood at one moment.
    func read<Value>(_ body: () throws -> Value) throws -> Value {
        try turn.withLock {
            try transaction(beginningWith: "BEGIN DEFERRED", body)
        }
    }

    private func transaction<Value>(beginningWith begin: SQL, _ body: () throws -> Value) throws -> Value {
        try run(begin)
        do {
            let value = try body()
            try run("COMMIT")
            return value
        } catch {
            // After some errors SQLite has rolled back already, and says so. The first error is the one that matters.
            _ = try? run("ROLLBACK")
            throw error
        }
    }

    private func takeTurn(patienceSeconds: Double?) throws {
        guard let patienceSeconds else {
            turn.lock()
            return
        }
        guard turn.lock(before: Date(timeIntervalSinceNow: patienceSeconds)) else {
            throw StorageError(.busy, path: file.path, detail: "database is locked")
        }
    }

    // MARK: SQLite's calls

    private func setPatience(seconds: Double) {
        sqlite3_busy_timeout(handle, Int32(rounding: seconds * 1000))
    }

    private func prepare(_ text: String) throws -> OpaquePointer? {
        var statement: OpaquePointer?
        try check(sqlite3_prepare_v2(handle, text, -1, &statement, nil))
        return statement
    }

    private func putBack(_ statement: OpaquePointer, for text: String) {
        sqlite3_reset(statement)
        sqlite3_clear_bindings(statement)
        let twin = preparedStatements.updateValue(statement, forKey: text)
        sqlite3_finalize(twin)
    }

    /// False when there is no further row.
    private func step(_ statement: OpaquePointer) throws -> Bool {
        let status = sqlite3_step(statement)
        if status != SQLITE_ROW, status != SQLITE_DONE {
            try check(status)
        }
        return status == SQLITE_ROW
    }

    private func bind(_ values: [SQLValue], to statement: OpaquePointer) throws {
        // SQLITE_TRANSIENT, which Swift cannot import: SQLite makes its own copy.
        let copy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        for (index, value) in zip(Int32(1)..., values) {
            let status =
                switch value {
                case .null:
                    sqlite3_bind_null(statement, index)
                case .integer(let number):
                    sqlite3_bind_int64(statement, index, Int64(number))
                case .real(let number):
                    sqlite3_bind_double(statement, index, number)
                case .text(let text):
                    sqlite3_bind_text64(statement, index, text, UInt64(text.utf8.count), copy, UInt8(SQLITE_UTF8))
                case .blob(let bytes):
                    sqlite3_bind_blob64(statement, index, bytes, UInt64(bytes.count), copy)
                }
            try check(status)
        }
    }

    private func check(_ status: Int32) throws {
        guard status != SQLITE_OK else { return }
        let primaryCode = status & 0xFF
        let cause: StorageError.Cause =
            switch primaryCode {
            case SQLITE_CORRUPT, SQLITE_NOTADB: .damaged(remedy: file.remedyForDamage)
            case SQLITE_FULL: .diskFull
            case SQLITE_IOERR: .diskFault
            case SQLITE_BUSY: .busy
            case SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM: .notPermitted
            default: .badStatement
            }
        throw StorageError(cause, path: file.path, detail: String(cString: sqlite3_errmsg(handle)))
    }
}
