import Foundation
import Quantities

/// Reads zip and gzip files, and writes zip files. iOS has no libarchive, so an app brings its own, or none.
public protocol Archiver: Sendable {
    func open(_ kind: ArchiveKind, path: String) throws(Problem) -> any ArchiveEntries
    func open(_ kind: ArchiveKind, bytes: [UInt8]) throws(Problem) -> any ArchiveEntries

    /// The file must appear under its name only when it is whole and on the disk, readable by its owner alone.
    func writeZip(to path: String, _ fill: (any ZipContents) throws -> Void) throws
}

/// The compressed formats that can be read.
public enum ArchiveKind: Sendable {
    case zip
    /// Read as an archive with a single entry.
    case gzip
}

/// An archive's files, in order, without unpacking anything to disk.
public protocol ArchiveEntries: AnyObject {
    /// The next plain file's name, or nil at the end.
    func nextEntry() throws(Problem) -> String?
    /// Some more of that file's bytes; none at its end.
    func nextChunk() throws(Problem) -> [UInt8]
}

/// A zip file that is being written.
public protocol ZipContents: AnyObject {
    func add(_ name: String, _ data: Data) throws
}

/// Refuses every archive, and says why.
public struct NoArchiver: Archiver {
    private static let refusal = Problem("This paincave was built without zip and gzip files.")

    public init() {}

    public func open(_ kind: ArchiveKind, path: String) throws(Problem) -> any ArchiveEntries {
        throw Self.refusal
    }

    public func open(_ kind: ArchiveKind, bytes: [UInt8]) throws(Problem) -> any ArchiveEntries {
        throw Self.refusal
    }

    public func writeZip(to path: String, _ fill: (any ZipContents) throws -> Void) throws {
        throw Self.refusal
    }
}
