internal import CArchive
import Foundation
import Quantities

/// Reads a zip file's entries in order, or a gzip file as a single entry, without unpacking anything to disk.
public final class ArchiveReader {
    public enum Kind { case zip, gzip }

    private let handle = archive_read_new()
    private var memory: UnsafeMutableRawBufferPointer?

    public init(_ kind: Kind, path: String) throws(Problem) {
        support(kind)
        try check(archive_read_open_filename(handle, path, 65_536))
    }

    public init(_ kind: Kind, bytes: [UInt8]) throws(Problem) {
        support(kind)
        memory = .allocate(byteCount: bytes.count, alignment: 1)
        memory?.copyBytes(from: bytes)
        try check(archive_read_open_memory(handle, memory?.baseAddress, bytes.count))
    }

    deinit {
        archive_read_free(handle)
        memory?.deallocate()
    }

    /// The next plain file's name, or nil at the end.
    public func nextEntry() throws(Problem) -> String? {
        var entry: OpaquePointer?
        while true {
            let status = Self.inUTF8 { archive_read_next_header(handle, &entry) }
            guard status != ARCHIVE_EOF else { return nil }
            try check(status)
            guard archive_entry_filetype(entry) == S_IFREG else { continue }
            return (archive_entry_pathname(entry) ?? archive_entry_pathname_utf8(entry)).map { String(cString: $0) }
                ?? ""
        }
    }

    /// The next 64 kB of the entry at most; empty at its end.
    public func nextChunk() throws(Problem) -> [UInt8] {
        var read = 0
        let chunk = [UInt8](unsafeUninitializedCapacity: 65_536) { buffer, count in
            read = archive_read_data(handle, buffer.baseAddress, 65_536)
            count = max(0, read)
        }
        if read < 0 { try check(ARCHIVE_FATAL) }
        return chunk
    }

    private func support(_ kind: Kind) {
        if kind == .zip { archive_read_support_format_zip(handle) } else { archive_read_support_format_raw(handle) }
        if kind == .gzip { archive_read_support_filter_gzip(handle) }
    }

    private func check(_ status: Int32) throws(Problem) {
        guard status < ARCHIVE_WARN else { return }
        let cause = archive_error_string(handle).map {
            " (\(String(cString: $0).trimmingCharacters(in: .whitespacesAndNewlines)))"
        }
        throw Problem("It cannot be unpacked\(cause ?? ""). Download it again.")
    }

    /// libarchive gives names in the thread's locale, and none at all where that cannot hold them.
    private static func inUTF8(_ body: () -> Int32) -> Int32 {
        guard let locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nil) else { return body() }
        let previous = uselocale(locale)
        defer {
            uselocale(previous)
            freelocale(locale)
        }
        return body()
    }
}
