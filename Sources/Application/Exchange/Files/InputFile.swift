import DataFiles
import Foundation
import Quantities
import Seams
import TextFormats

/// A file from outside: on the disk, or taken from an archive.
public struct InputFile: Sendable {
    enum Content {
        case path(String)
        case bytes([UInt8])
    }

    /// What the rider calls it. An upload lies under another name.
    public let name: FileName
    let content: Content
    let archiver: any Archiver

    public init(path: String, label: String? = nil, archiver: any Archiver) {
        self.init(label: label ?? path, .path(path), archiver: archiver)
    }

    init(label: String, _ content: Content, archiver: any Archiver) {
        name = FileName(label)
        self.content = content
        self.archiver = archiver
    }

    var label: String { name.path }

    /// Nil unless it is a folder on the disk.
    var folderPath: String? {
        guard case .path(let path) = content else { return nil }
        var isFolder: ObjCBool = false
        return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) && isFolder.boolValue ? path : nil
    }

    /// Puts the file's name before any failure.
    public func naming<Value>(_ body: () throws -> Value) throws(Problem) -> Value {
        do {
            return try body()
        } catch {
            throw Problem("\(label.singleLine): \(error.sentence)")
        }
    }

    /// In bytes, as it lies. It also checks that the file can be read.
    func size() throws(Problem) -> Int {
        switch content {
        case .bytes(let bytes):
            return bytes.count
        case .path(let path):
            var status = stat()
            guard stat(path, &status) == 0, access(path, R_OK) == 0 else {
                throw Problem("\(lastSystemError). Check the path.")
            }
            guard status.st_mode & S_IFMT == S_IFREG else { throw Problem("It is not a plain file. Name a file.") }
            return Int(status.st_size)
        }
    }

    func archive(_ kind: ArchiveKind) throws(Problem) -> any ArchiveEntries {
        _ = try size()
        switch content {
        case .path(let path): return try archiver.open(kind, path: path)
        case .bytes(let bytes): return try archiver.open(kind, bytes: bytes)
        }
    }

    /// Its bytes, unzipped if need be.
    func chunks() throws(Problem) -> Chunks {
        let size = try size()
        if name.isGzipped {
            let gzip = try archive(.gzip)
            _ = try gzip.nextEntry()
            return Chunks(of: gzip, budget: UnpackBudget(forArchiveOfBytes: size))
        }
        switch content {
        case .path(let path): return try Chunks(path: path)
        case .bytes(let bytes): return Chunks(bytes: bytes)
        }
    }

    /// A gzip file that is cut off gives what it has, and its reader then finds the cut.
    func bytes(atMost limit: Int) throws -> [UInt8] {
        guard try size() <= limit else { throw Chunks.tooBig(limit: limit) }
        if case .bytes(let bytes) = content, !name.isGzipped {
            return bytes
        }
        return try chunks().all(atMost: limit, keepingPart: name.isGzipped)
    }

    /// Foundation follows a byte-order mark only in a file on the disk, so any other is put there for a moment.
    func text(atMost limit: Int) throws -> String {
        if case .path(let path) = content, !name.isGzipped, try size() <= limit {
            return try Self.text(atPath: path)
        }
        let temporary = URL.temporaryDirectory.appending(path: "paincave-\(UUID())").path
        defer { unlink(temporary) }
        try Chunks(bytes: bytes(atMost: limit)).write(to: temporary)
        return try Self.text(atPath: temporary)
    }

    private static func text(atPath path: String) throws(Problem) -> String {
        var encoding = String.Encoding.utf8
        guard let text = try? String(contentsOfFile: path, usedEncoding: &encoding) else {
            throw Problem("Its text is not in the UTF-8 encoding. Save it again as UTF-8.")
        }
        return text
    }
}

extension Error {
    /// Our own errors are sentences already. Foundation keeps its sentence elsewhere.
    var sentence: String {
        self is CocoaError || self is POSIXError ? localizedDescription : "\(self)"
    }
}
