internal import CArchive
import Foundation
import Quantities
import Seams

final class ZipWriter: ZipContents {
    private static let ownerOnly: mode_t = 0o600

    private let handle = archive_write_new()

    /// The file is written under another name, and takes its own only when it is whole and on the disk.
    static func write(to path: String, _ fill: (any ZipContents) throws -> Void) throws {
        let partial = "\(path).\(UUID().uuidString.prefix(8)).partial"
        let descriptor = open(partial, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ownerOnly)
        guard descriptor >= 0 else { throw failure(writing: path) }
        defer {
            close(descriptor)
            unlink(partial)
        }

        let zip = ZipWriter()
        guard archive_write_open_fd(zip.handle, descriptor) == ARCHIVE_OK else { throw failure(writing: path) }
        try fill(zip)
        guard archive_write_close(zip.handle) == ARCHIVE_OK, flush(descriptor), rename(partial, path) == 0 else {
            throw failure(writing: path)
        }
    }

    private static func flush(_ descriptor: Int32) -> Bool {
        #if canImport(Darwin)
            // Apple's `fsync` leaves the bytes in the drive's own cache. Some network disks know nothing stronger.
            if fcntl(descriptor, F_FULLFSYNC) == 0 { return true }
        #endif
        return fsync(descriptor) == 0
    }

    private init() {
        archive_write_set_format_zip(handle)
        // The quickest level: packing is much of an export's work.
        archive_write_set_format_option(handle, "zip", "compression-level", "1")
        // Otherwise the file is padded to whole blocks, as for a tape.
        archive_write_set_bytes_in_last_block(handle, 1)
    }

    deinit { archive_write_free(handle) }

    func add(_ name: String, _ data: Data) throws {
        let entry = archive_entry_new()
        defer { archive_entry_free(entry) }
        archive_entry_set_pathname(entry, name)
        archive_entry_set_mode(entry, S_IFREG | Self.ownerOnly)
        archive_entry_set_size(entry, Int64(data.count))
        archive_entry_set_mtime(entry, time(nil), 0)
        guard archive_write_header(handle, entry) == ARCHIVE_OK, write(data) else {
            throw Problem("The zip file could not be written. Free some disk space.")
        }
    }

    private func write(_ data: Data) -> Bool {
        guard !data.isEmpty else { return true }
        let written = data.withUnsafeBytes { archive_write_data(handle, $0.baseAddress, $0.count) }
        return written == data.count
    }

    private static func failure(writing path: String) -> Problem {
        Problem("\(path): \(String(cString: strerror(errno))). Check that its folder exists and has room.")
    }
}
