internal import CArchive
import Foundation
import Quantities
import Seams

final class ArchiveReader: ArchiveEntries {
    private static let chunkBytes = 65_536

    private let handle = archive_read_new()
    /// libarchive reads from it for as long as the archive is open.
    private var memory: UnsafeMutableRawBufferPointer?

    init(_ kind: ArchiveKind, path: String) throws(Problem) {
        support(kind)
        try check(archive_read_open_filename(handle, path, Self.chunkBytes))
    }

    init(_ kind: ArchiveKind, bytes: [UInt8]) throws(Problem) {
        support(kind)
        memory = .allocate(byteCount: bytes.count, alignment: 1)
        memory?.copyBytes(from: bytes)
        try check(archive_read_open_memory(handle, memory?.baseAddress, bytes.count))
    }

    deinit {
        archive_read_free(handle)
        memory?.deallocate()
    }

    func nextEntry() throws(Problem) -> String? {
        var entry: OpaquePointer?
        repeat {
            let status = Self.inUTF8Locale { archive_read_next_header(handle, &entry) }
            guard status != ARCHIVE_EOF else { return nil }
            try check(status)
        } while archive_entry_filetype(entry) != S_IFREG

        guard let name = archive_entry_pathname(entry) ?? archive_entry_pathname_utf8(entry) else { return "" }
        return String(cString: name)
    }

    func nextChunk() throws(Problem) -> [UInt8] {
        var bytesRead = 0
        let chunk = [UInt8](unsafeUninitializedCapacity: Self.chunkBytes) { buffer, count in
            bytesRead = archive_read_data(handle, buffer.baseAddress, Self.chunkBytes)
            count = max(0, bytesRead)
        }
        guard bytesRead >= 0 else { throw failure }
        return chunk
    }

    private func support(_ kind: ArchiveKind) {
        switch kind {
        case .zip:
            archive_read_support_format_zip(handle)
        case .gzip:
            archive_read_support_format_raw(handle)
            archive_read_support_filter_gzip(handle)
        }
    }

    /// A warning is no failure.
    private func check(_ status: Int32) throws(Problem) {
        guard status >= ARCHIVE_WARN else { throw failure }
    }

    private var failure: Problem {
        guard let words = archive_error_string(handle) else {
            return Problem("It cannot be unpacked. Download it again.")
        }
        let cause = String(cString: words).trimmingCharacters(in: .whitespacesAndNewlines)
        return Problem("It cannot be unpacked (\(cause)). Download it again.")
    }

    /// libarchive gives names in the thread's locale, and none at all where that cannot hold them.
    private static func inUTF8Locale(_ body: () -> Int32) -> Int32 {
        guard let locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nil) else { return body() }
        let previous = uselocale(locale)
        defer {
            uselocale(previous)
            freelocale(locale)
        }
        return body()
    }
}
