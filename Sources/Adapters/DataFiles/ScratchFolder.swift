import Foundation
import Quantities
import Synchronization

/// A hidden folder for files that are not whole yet. It is gone afterwards, also if the work fails.
/// One that a killed program has left is removed when the next is made in that place.
public enum ScratchFolder {
    public static let prefix = ".paincave-partial-"
    private static let inUse = Mutex<Set<URL>>([])

    public static func with<Value>(in parent: URL, _ body: (DataFolder) throws -> Value) throws -> Value {
        removeAbandoned(in: parent)

        let url = parent.appending(path: prefix + .random(length: 12))
        guard mkdir(url.path, 0o700) == 0 else {
            throw Problem("\(parent.path): \(lastSystemError). Check that the folder exists and has room.")
        }
        // The system lets go of the lock when the process ends, which is how an abandoned folder is known.
        let lock = open(url.path, O_RDONLY | O_CLOEXEC)
        flock(lock, LOCK_EX)
        inUse.withLock { _ = $0.insert(url) }
        defer {
            inUse.withLock { _ = $0.remove(url) }
            // If it cannot be removed now, it counts as abandoned later.
            try? FileManager.default.removeItem(at: url)
            close(lock)
        }
        return try body(DataFolder(at: url))
    }

    /// Makes a file beside `path`, which takes that name only when `write` has returned.
    public static func replace<Value>(
        _ path: String,
        _ write: (_ scratch: DataFolder, _ partial: String) throws -> Value
    ) throws -> Value {
        try with(in: URL(filePath: path).absoluteURL.deletingLastPathComponent()) { scratch in
            let partial = scratch.path("partial")
            let value = try write(scratch, partial)
            try PrivateFiles.rename(partial, to: path)
            return value
        }
    }

    /// For a program that is about to end in the middle of its work.
    public static func removeAllInUse() {
        for url in inUse.withLock({ $0 }) {
            try? FileManager.default.removeItem(at: url)
        }
    }

    /// It is only tidying, so what fails is left for the next time.
    static func removeAbandoned(in parent: URL) {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: parent.path)) ?? []
        for name in names where name.hasPrefix(prefix) {
            let url = parent.appending(path: name)
            // An empty one may have been made this moment, and not be locked yet.
            guard (try? FileManager.default.contentsOfDirectory(atPath: url.path))?.isEmpty == false else { continue }

            let lock = open(url.path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW)
            guard lock >= 0 else { continue }
            defer { close(lock) }
            if flock(lock, LOCK_EX | LOCK_NB) == 0 {
                try? FileManager.default.removeItem(at: url)
            }
        }
    }
}
