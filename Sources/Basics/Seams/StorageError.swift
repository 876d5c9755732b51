import Foundation

/// A database could not be read or written. Nothing was changed.
public struct StorageError: LoggableError, CustomStringConvertible {
    /// What went wrong, as far as it changes what the person should do.
    public enum Cause: Sendable {
        /// Another program, or a long job of our own, is writing.
        case busy
        case diskFull
        case diskFault
        case notPermitted
        /// With what to do about it, which depends on the file.
        case damaged(remedy: String)
        case writtenByNewerVersion
        /// An older hub is running on the folder, and an upgrade would take its files from under it.
        case inUseByOlderVersion
        /// A mistake of ours.
        case badStatement
    }

    public let cause: Cause
    public let path: String
    /// SQLite's own words. They name tables and columns, never values.
    public let detail: String

    public init(_ cause: Cause, path: String, detail: String = "") {
        self.cause = cause
        self.path = path
        self.detail = detail
    }

    public var isBusy: Bool {
        guard case .busy = cause else { return false }
        return true
    }

    /// A full disk shows as either.
    public var isLackOfRoom: Bool {
        switch cause {
        case .diskFull, .diskFault: true
        default: false
        }
    }

    public var isDamage: Bool {
        guard case .damaged = cause else { return false }
        return true
    }

    /// The command line, the pages and the ride screen all say it in these words.
    public var description: String {
        switch cause {
        case .busy:
            "\(path): \(detail). Another program is holding it. Close that program."
        case .diskFull:
            "\(path): \(detail). Free some disk space."
        case .diskFault:
            "\(path): \(detail). The disk may be full or failing."
        case .notPermitted:
            "\(path): \(detail). Check that this user may write there."
        case .damaged(let remedy):
            "\(path) is damaged, or is not paincave's, and has not been touched. \(remedy)"
        case .writtenByNewerVersion:
            "\(path) was written by a newer paincave and has not been touched. Update paincave to open it."
        case .inUseByOlderVersion:
            "\(path) is in use by an older paincave and has not been touched. Stop that one first."
        case .badStatement:
            "\(path): \(detail). Please report this."
        }
    }

    /// Without its folder, whose path may hold a person's name.
    public var fileName: String { URL(filePath: path).lastPathComponent }

    public var logLine: Log.Line {
        "\(ownText: fileName): \(ownText: detail.isEmpty ? "cannot be opened" : detail)"
    }
}
