import DataFiles
import Foundation
import Quantities
import Seams

/// Everything that people keep: settings, workouts and history. It moves rows, and decides nothing.
public final class Store: Sendable {
    public static let fileName = "paincave.sqlite"

    public let folder: DataFolder
    let writer: Database
    let unreadable: UnreadableRecords
    private let readers: ReaderPool

    public init(_ folder: DataFolder, unreadable: UnreadableRecords) throws {
        let file = DatabaseFile.history(in: folder)
        self.folder = folder
        self.unreadable = unreadable
        writer = try .open(file, migrations: HistorySchema.migrations(unreadable: unreadable))
        readers = ReaderPool(file)
    }

    /// One consistent view, on a connection of its own. It never waits for a write.
    public func read<Value>(_ body: (Tables) throws -> Value) throws -> Value {
        try readers.read { reader in
            try body(Tables(database: reader, unreadable: unreadable))
        }
    }

    /// One transaction: all of it or none. With `patienceSeconds`, it throws `busy` rather than wait longer to begin.
    @discardableResult
    public func write<Value>(patienceSeconds: Double? = nil, _ body: (Tables) throws -> Value) throws -> Value {
        try writer.write(patienceSeconds: patienceSeconds) {
            try body(Tables(database: writer, unreadable: unreadable))
        }
    }

    /// A store of its own in the other folder, as this one stands now.
    public func copy(into other: DataFolder) throws -> Store {
        try Database(writer.file).copy(to: other.path(Self.fileName))
        return try Store(other, unreadable: unreadable)
    }

    /// The history's files and the journal's, as they lie. Nothing may be writing to them.
    public static func copyFiles(from folder: DataFolder, to other: DataFolder) throws {
        for database in [DatabaseFile.history(in: folder), .journal(in: folder)] {
            for ending in ["", "-wal"] where FileManager.default.fileExists(atPath: database.path + ending) {
                try FileManager.default.copyItem(
                    atPath: database.path + ending, toPath: other.path(database.name + ending))
            }
        }
    }

    /// It differs once any program has written to it. It is only compared, because the clock may have been set back.
    public var changeStamp: String {
        let stamps = ["", "-wal"].compactMap { ending -> String? in
            let attributes = try? FileManager.default.attributesOfItem(atPath: writer.file.path + ending)
            // An empty log is made at each start.
            guard let size = attributes?[.size] as? NSNumber, size.intValue > 0 else { return nil }
            let date = attributes?[.modificationDate] as? Date
            return "\(size.intValue) \(date?.timeIntervalSince1970 ?? 0)"
        }
        return stamps.joined(separator: " ")
    }

    /// Moves what the write-ahead log holds into the file, so that a copy of that file alone is whole.
    public func checkpoint() throws {
        try writer.checkpoint()
    }

    /// Afterwards the one file holds everything. It works only on a store that has had no `read`.
    public func closeWriteAheadLog() throws {
        try writer.execute(script: "PRAGMA journal_mode = DELETE")
    }

    /// Renames a damaged file, and returns its new path. Call it only while holding the hub's lock.
    public static func setAside(in folder: DataFolder) throws -> String {
        let path = folder.path(fileName)
        let newPath = folder.path("damaged-\(String.random(length: 6)).sqlite")
        for ending in ["-wal", "-shm", ""] where FileManager.default.fileExists(atPath: path + ending) {
            try FileManager.default.moveItem(atPath: path + ending, toPath: newPath + ending)
        }
        return newPath
    }
}
