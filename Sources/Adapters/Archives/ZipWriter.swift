internal import CArchive
import Foundation
import Quantities

public final class ZipWriter {
    private let handle = archive_write_new()

    /// The file appears under its name only when it is whole and on the disk, readable by its owner alone.
    public static func write(to path: String, _ fill: (ZipWriter) throws -> Void) throws {
        let partial = "\(path).\(UUID().uuidString.prefix(8)).partial"
        let descriptor = open(partial, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        func failure() -> Problem {
            Problem("\(path): \(String(cString: strerror(errno))). Check that its folder exists and has room.")
        }
        guard descriptor >= 0 else { throw failure() }
        defer {
            close(descriptor)
            unlink(partial)
        }
        let zip = ZipWriter()
        archive_write_set_format_zip(zip.handle)
        archive_write_set_bytes_in_last_block(zip.handle, 1)
        guard archive_write_open_fd(zip.handle, descriptor) == ARCHIVE_OK else { throw failure() }
        try fill(zip)
        guard archive_write_close(zip.handle) == ARCHIVE_OK, fsync(descriptor) == 0, rename(partial, path) == 0 else {
            throw failure()
        }
    }

    deinit { archive_write_free(handle) }

    public func add(_ name: String, _ data: Data) throws {
        let entry = archive_entry_new()
        defer { archive_entry_free(entry) }
        archive_entry_set_pathname(entry, name)
        archive_entry_set_mode(entry, S_IFREG | 0o600)
        archive_entry_set_size(entry, Int64(data.count))
        archive_entry_set_mtime(entry, time(nil), 0)
        guard archive_write_header(handle, entry) == ARCHIVE_OK,
            data.isEmpty || data.withUnsafeBytes({ archive_write_data(handle, $0.baseAddress, $0.count) }) == data.count
        else { throw Problem("The zip file could not be written. Free some disk space.") }
    }
}
