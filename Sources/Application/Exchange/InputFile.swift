import Archives
import Foundation
import Quantities
import TextFormats

/// A file from outside: on the disk, or taken from an archive.
public struct InputFile: Sendable {
    enum Content {
        case path(String)
        case bytes([UInt8])
    }

    /// What the rider calls it. An upload lies under another name.
    public let label: String
    let content: Content

    public init(path: String, label: String? = nil) { self.init(label: label ?? path, .path(path)) }

    init(label: String, _ content: Content) {
        self.label = label
        self.content = content
    }

    /// Without its folders, and without ".gz".
    var name: String {
        let last = label.split(separator: "/").last ?? ""
        return String(last.dropLast(isGzipped ? 3 : 0))
    }

    /// Of the folder that it lies in.
    var folderName: String {
        URL(filePath: label).absoluteURL.standardized.deletingLastPathComponent().lastPathComponent
    }
    var isGzipped: Bool { label.lowercased().hasSuffix(".gz") }

    public var ending: String { name.contains(".") ? name.split(separator: ".").last?.lowercased() ?? "" : "" }

    var folder: String? {
        guard case .path(let path) = content, (try? FileManager.default.contentsOfDirectory(atPath: path)) != nil else {
            return nil
        }
        return path
    }

    func size() throws(Problem) -> Int {
        switch content {
        case .bytes(let bytes): return bytes.count
        case .path(let path):
            var status = stat()
            guard stat(path, &status) == 0, access(path, R_OK) == 0 else {
                throw Problem("\(String(cString: strerror(errno))). Check the path.")
            }
            guard status.st_mode & S_IFMT == S_IFREG else { throw Problem("It is not a plain file. Name a file.") }
            return Int(status.st_size)
        }
    }

    func archive(_ kind: ArchiveReader.Kind) throws(Problem) -> ArchiveReader {
        _ = try size()
        return switch content {
        case .path(let path): try ArchiveReader(kind, path: path)
        case .bytes(let bytes): try ArchiveReader(kind, bytes: bytes)
        }
    }

    /// Its bytes, unzipped if need be.
    func chunks() throws(Problem) -> Chunks {
        let size = try size()
        if isGzipped {
            let reader = try archive(.gzip)
            _ = try reader.nextEntry()
            return Chunks(budget: Budget(forArchiveOf: size), next: reader.nextChunk)
        }
        switch content {
        case .path(let path):
            let handle = FileHandle(forReadingAtPath: path)
            return Chunks { () throws(Problem) in
                guard let data = try? handle?.read(upToCount: 65_536) ?? Data() else {
                    throw Problem("It could not be read. Check the disk.")
                }
                return Array(data)
            }
        case .bytes(let bytes):
            var rest = bytes[...]
            return Chunks {
                defer { rest = rest.dropFirst(65_536) }
                return Array(rest.prefix(65_536))
            }
        }
    }

    /// A gzip file that is cut off gives what it has, and its reader then finds the cut.
    func bytes(atMost limit: Int) throws(Problem) -> [UInt8] {
        guard try size() <= limit else { throw Chunks.tooBig(limit) }
        if case .bytes(let bytes) = content, !isGzipped { return bytes }
        return try chunks().all(atMost: limit, keepingPart: isGzipped)
    }

    func text(atMost limit: Int) throws(Problem) -> String {
        var (path, encoding) = ("", String.Encoding.utf8)
        let spare = URL.temporaryDirectory.appending(path: "paincave-\(UUID())").path
        defer { unlink(spare) }
        if case .path(let own) = content, !isGzipped, try size() <= limit {
            path = own
        } else if try FileManager.default.createFile(
            atPath: spare, contents: Data(bytes(atMost: limit)), attributes: [.posixPermissions: 0o600])
        {
            path = spare
        }
        guard let text = try? String(contentsOfFile: path, usedEncoding: &encoding) else {
            throw Problem("Its text is not in the UTF-8 encoding. Save it again as UTF-8.")
        }
        return text
    }

    /// Puts the file's name before any failure.
    public func naming<Value>(_ body: () throws -> Value) throws(Problem) -> Value {
        do { return try body() } catch {
            throw Problem("\(label.singleLine): \((error as? Problem)?.description ?? error.localizedDescription)")
        }
    }
}
