import Synchronization

/// Connections that only read. In write-ahead mode they wait neither for a writer nor for each other.
final class ReaderPool: Sendable {
    /// Each keeps a cache of its own, so those that a burst of requests has opened are not all kept.
    private static let mostIdle = 2

    private let file: DatabaseFile
    private let idle = Mutex<[Database]>([])

    init(_ file: DatabaseFile) {
        self.file = file
    }

    func read<Value>(_ body: (Database) throws -> Value) throws -> Value {
        let reader = try idle.withLock { $0.popLast() } ?? openReader()
        defer { putBack(reader) }
        return try reader.read { try body(reader) }
    }

    /// Not opened read-only, because the last connection to close must be able to fold the log into the file.
    private func openReader() throws -> Database {
        let reader = try Database(file)
        // Twice SQLite's usual cache, for the list of a long history. It fills only as it is used.
        try reader.execute(script: "PRAGMA query_only = ON; PRAGMA cache_size = -4000")
        return reader
    }

    private func putBack(_ reader: Database) {
        idle.withLock { idle in
            if idle.count < Self.mostIdle {
                idle.append(reader)
            }
        }
    }
}
