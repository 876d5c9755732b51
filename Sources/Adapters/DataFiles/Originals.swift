import Foundation
import Quantities
import TextFormats

/// Imported activity files as they came, each under a name made from its content.
public struct Originals: Sendable {
    let folder: URL

    /// Those in the folder "originals" of that one.
    public init(in parent: URL) {
        folder = parent.appending(path: "originals")
    }

    /// Returns the file's name.
    public func keep(_ bytes: [UInt8], ending: String) throws -> String {
        let name = "\(bytes.count)-\(String(stableHashOf: bytes)).\(ending)"
        guard !FileManager.default.fileExists(atPath: url(of: name).path) else { return name }
        try write(Data(bytes), as: name)
        return name
    }

    /// Copies those of the other's files that are not here.
    public func copyMissing(from other: Originals) throws {
        for name in try Set(other.names()).subtracting(names()) {
            try other.contents(of: name).map { try write($0, as: name) }
        }
    }

    /// In order. Files that are still being written are left out.
    public func names() throws -> [String] {
        guard FileManager.default.fileExists(atPath: folder.path) else { return [] }
        let all = try FileManager.default.contentsOfDirectory(atPath: folder.path)
        return all.filter { !$0.hasPrefix(".") }.sorted()
    }

    /// Nil if there is no such file. A name from a backup may lead anywhere, so only a bare one is followed.
    public func contents(of name: String) throws -> Data? {
        guard !name.contains("/"), !name.hasPrefix(".") else { return nil }
        guard FileManager.default.fileExists(atPath: url(of: name).path) else { return nil }
        return try Data(contentsOf: url(of: name))
    }

    /// Moves all of the other's files here. Both must be on one disk.
    public func takeAll(from other: Originals) throws {
        for name in try other.names() {
            try PrivateFiles.makeFolder(at: folder)
            try PrivateFiles.rename(other.url(of: name).path, to: url(of: name).path)
        }
    }

    /// It takes its name only when it is whole.
    private func write(_ contents: Data, as name: String) throws {
        try PrivateFiles.makeFolder(at: folder)
        let partial = url(of: "." + .random(length: 12))
        defer { unlink(partial.path) }
        try contents.write(to: partial)
        try PrivateFiles.rename(partial.path, to: url(of: name).path)
    }

    private func url(of name: String) -> URL {
        folder.appending(path: name)
    }
}
