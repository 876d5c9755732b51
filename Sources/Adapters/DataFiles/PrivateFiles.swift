import Foundation
import Quantities

/// Files and folders that only their owner can read.
public enum PrivateFiles {
    /// Leaves a file that is there as it is. If it cannot be made, opening it will say why.
    public static func makeFile(at path: String) {
        let descriptor = open(path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0o600)
        if descriptor >= 0 {
            close(descriptor)
        }
    }

    static func makeFolder(at url: URL) throws {
        try FileManager.default.createDirectory(
            at: url,
            withIntermediateDirectories: true,
            attributes: [.posixPermissions: 0o700]
        )
    }

    /// In one step, and in place of any file of that name.
    static func rename(_ path: String, to newPath: String) throws(Problem) {
        guard Foundation.rename(path, newPath) == 0 else {
            throw Problem("\(newPath): \(lastSystemError).")
        }
    }
}

/// The system's words for why its last call failed.
public var lastSystemError: String { String(cString: strerror(errno)) }
