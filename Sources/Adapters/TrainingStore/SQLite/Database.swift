internal import CSQLite
import Foundation
import Quantities

public struct DamagedDatabase: Error, CustomStringConvertible {
    let path: String

    public var description: String {
        let remedy =
            path.hasSuffix(Store.fileName)
            ? "Run \"paincave restore\" with a backup, which sets this file aside."
            : "Move it aside, and paincave makes a new one."
        return "\(path) is damaged, or is not paincave's, and has not been touched. \(remedy)"
    }
}

/// One SQLite file. Threads take turns, and a transaction holds the turn until it ends.
final class Database: @unchecked Sendable {
    let path: String
    // Everything below is guarded by `lock`.
    private let lock = NSRecursiveLock()
    private let handle: OpaquePointer?
    private var statements: [String: OpaquePointer] = [:]

    /// Opens the file as it is, with no migration.
    init(path: String) throws {
        self.path = path
        var handle: OpaquePointer?
        let status = sqlite3_open_v2(path, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nil)
        self.handle = handle
        try check(status)
        sqlite3_busy_timeout(handle, 20_000)
    }

    deinit {
        for statement in statements.values { sqlite3_finalize(statement) }
        sqlite3_close(handle)
    }

    /// Returns the number of rows changed.
    @discardableResult
    func run(_ sql: SQL) throws -> Int {
        try lock.withLock {
            try each(sql) { _ in }
            return Int(sqlite3_changes(handle))
        }
    }

    func all<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try each(sql) { try values.append(read(&$0)) }
        return values
    }

    func first<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> Value? { try all(sql, read).first }

    func each(_ sql: SQL, _ visit: (inout Row) throws -> Void) throws {
        try lock.withLock {
            guard let statement = try statements.removeValue(forKey: sql.text) ?? prepare(sql.text) else { return }
            defer {
                sqlite3_reset(statement)
                sqlite3_clear_bindings(statement)
                sqlite3_finalize(statements.updateValue(statement, forKey: sql.text))
            }
            for (index, value) in zip(Int32(1)..., sql.values) { try check(bind(value, to: statement, at: index)) }
            var status = sqlite3_step(statement)
            while status == SQLITE_ROW {
                var row = Row(statement)
                try visit(&row)
                status = sqlite3_step(statement)
            }
            try check(status == SQLITE_DONE ? SQLITE_OK : status)
        }
    }

    /// All of it or none. One inside another is part of the outer one.
    func transaction<Value>(_ body: () throws -> Value) throws -> Value {
        try lock.withLock {
            guard sqlite3_get_autocommit(handle) != 0 else { return try body() }
            try run("BEGIN IMMEDIATE")
            do {
                let value = try body()
                try run("COMMIT")
                return value
            } catch {
                _ = try? run("ROLLBACK")
                throw error
            }
        }
    }

    /// For the schema's own statements, which take no values.
    func execute(script: String) throws { try lock.withLock { try check(sqlite3_exec(handle, script, nil, nil, nil)) } }

    private func prepare(_ text: String) throws -> OpaquePointer? {
        var statement: OpaquePointer?
        try check(sqlite3_prepare_v2(handle, text, -1, &statement, nil))
        return statement
    }

    private func bind(_ value: SQLValue, to statement: OpaquePointer, at index: Int32) -> Int32 {
        let copy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        return switch value {
        case .null: sqlite3_bind_null(statement, index)
        case .integer(let number): sqlite3_bind_int64(statement, index, Int64(number))
        case .real(let number): sqlite3_bind_double(statement, index, number)
        case .text(let text):
            sqlite3_bind_text64(statement, index, text, UInt64(text.utf8.count), copy, UInt8(SQLITE_UTF8))
        case .blob(let bytes): sqlite3_bind_blob64(statement, index, bytes, UInt64(bytes.count), copy)
        }
    }

    private func check(_ status: Int32) throws {
        guard status != SQLITE_OK else { return }
        let cause = String(cString: sqlite3_errmsg(handle))
        if [SQLITE_CORRUPT, SQLITE_NOTADB].contains(status & 0xFF) { throw DamagedDatabase(path: path) }
        let remedy =
            switch status & 0xFF {
            case SQLITE_FULL: "Free some disk space."
            case SQLITE_IOERR: "The disk may be full or failing."
            case SQLITE_BUSY: "Another program is holding it. Close that program."
            case SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM: "Check that this user may write there."
            default: "Please report this."
            }
        throw Problem("\(path): \(cause). \(remedy)")
    }
}
