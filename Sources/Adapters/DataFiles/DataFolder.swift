import Foundation
import Quantities
import TextFormats

/// The folder that holds everything paincave keeps. Only its owner can read it.
public struct DataFolder: Sendable {
    private static let temporaryPrefix = "paincave-upload-"
    /// A newer temporary file may belong to a command that is still running.
    private static let secondsUntilAbandoned = 3600.0

    /// The system's own place for such a folder.
    public static var standardLocation: URL {
        let support = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask).first
        return (support ?? .homeDirectory).appending(path: "paincave")
    }

    public let url: URL

    /// Makes the folder if it is not there.
    public init(at location: URL) throws(Problem) {
        url = location.absoluteURL
        do {
            try PrivateFiles.makeFolder(at: url)
        } catch {
            let cause = error.localizedDescription
            throw Problem("\(url.path): the data folder cannot be made. \(cause) Choose another with --data.")
        }
    }

    /// Makes nothing. It may not be there.
    public init(unmadeAt location: URL) {
        url = location.absoluteURL.standardized
    }

    /// Itself, or else the nearest thing above it that is there. A link counts, wherever it leads.
    public var nearestExistingPath: String {
        var nearest = url
        var status = stat()
        while lstat(nearest.path, &status) != 0, nearest.pathComponents.count > 1 {
            nearest.deleteLastPathComponent()
        }
        return nearest.path
    }

    /// Whether this user could make it, or can write to it and to the files in it.
    public var isUsable: Bool {
        // The slash fails for anything but a folder.
        guard access(nearestExistingPath + "/", W_OK | X_OK) == 0 else { return false }
        let names = (try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []
        return names.allSatisfy { name in
            let isOurs = name.hasSuffix(".sqlite") || name.hasSuffix(".lock") || name.contains(".sqlite-")
            return !isOurs || access(path(name), R_OK | W_OK) == 0 || errno == ENOENT
        }
    }

    public func path(_ name: String) -> String {
        url.appending(path: name).path
    }

    public var originals: Originals {
        Originals(in: url)
    }

    /// A new place for a file that is on its way in or out.
    public func temporaryPath() -> String {
        path(Self.temporaryPrefix + .random(length: 12))
    }

    /// Removes the temporary files that a killed program left.
    public func removeAbandonedFiles() throws {
        ScratchFolder.removeAbandoned(in: url)

        let files = FileManager.default
        for name in try files.contentsOfDirectory(atPath: url.path) where name.hasPrefix(Self.temporaryPrefix) {
            let changed = try files.attributesOfItem(atPath: path(name))[.modificationDate] as? Date
            if let changed, -changed.timeIntervalSinceNow > Self.secondsUntilAbandoned {
                try files.removeItem(atPath: path(name))
            }
        }
    }
}
