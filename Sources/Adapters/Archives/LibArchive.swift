import Quantities
import Seams

/// Zip and gzip files, by libarchive.
public struct LibArchive: Archiver {
    public init() {}

    public func open(_ kind: ArchiveKind, path: String) throws(Problem) -> any ArchiveEntries {
        try ArchiveReader(kind, path: path)
    }

    public func open(_ kind: ArchiveKind, bytes: [UInt8]) throws(Problem) -> any ArchiveEntries {
        try ArchiveReader(kind, bytes: bytes)
    }

    public func writeZip(to path: String, _ fill: (any ZipContents) throws -> Void) throws {
        try ZipWriter.write(to: path, fill)
    }
}
