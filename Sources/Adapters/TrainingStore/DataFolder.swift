import Foundation
import Quantities
import TextFormats

/// The folder that holds everything paincave keeps. Only its owner can read it.
public struct DataFolder: Sendable {
    private static let uploadPrefix = "paincave-upload-"

    public let url: URL

    public init(path: String?) throws {
        let support = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask).first
        let standard = (support ?? .homeDirectory).appending(path: "paincave")
        url = path.map { URL(filePath: $0).absoluteURL } ?? standard
        do {
            try FileManager.default.createDirectory(
                at: url, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        } catch {
            throw Problem(
                "\(url.path): the data folder cannot be made. \(error.localizedDescription) Choose another with --data."
            )
        }
    }

    public func path(_ name: String) -> String { url.appending(path: name).path }

    public var originals: URL { url.appending(path: "originals") }

    /// Keeps an imported file as it came, under a name made from its content. Returns that name.
    public func keepOriginal(_ bytes: [UInt8], ending: String) throws -> String {
        let name = "\(bytes.count)-\(String(stableHashOf: bytes)).\(ending)"
        let file = originals.appending(path: name)
        guard !FileManager.default.fileExists(atPath: file.path) else { return name }
        try FileManager.default.createDirectory(
            at: originals, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        let partial = originals.appending(path: ".\(randomID())")
        try Data(bytes).write(to: partial)
        guard rename(partial.path, file.path) == 0 else {
            throw Problem("\(file.path): \(String(cString: strerror(errno))).")
        }
        return name
    }

    /// A new place for a file that is on its way in.
    public func uploadPath() -> String { path("\(Self.uploadPrefix)\(randomID())") }

    /// Removes what a killed program left. Newer things may belong to a command that is still running.
    public func removeUploads() {
        for name in (try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []
        where name.hasPrefix(Self.uploadPrefix) {
            let changed = try? FileManager.default.attributesOfItem(atPath: path(name))[.modificationDate] as? Date
            if changed?.timeIntervalSinceNow ?? 0 < -3600 { try? FileManager.default.removeItem(atPath: path(name)) }
        }
    }

    /// A folder to work in, which is gone afterwards.
    public func withScratchFolder<Value>(_ body: (DataFolder) throws -> Value) throws -> Value {
        let scratch = try DataFolder(path: uploadPath())
        defer { try? FileManager.default.removeItem(at: scratch.url) }
        return try body(scratch)
    }
}

/// Held for as long as a hub runs. The system lets go of it when the process ends, however that happens.
public final class HubLock: Sendable {
    public struct Holder: Codable, Sendable {
        public let processID: Int32
        public let port: Int
        public let isOnNetwork: Bool
    }

    private static let fileName = "hub.lock"
    private let descriptor: Int32

    public init(_ folder: DataFolder) throws {
        descriptor = open(folder.path(Self.fileName), O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else {
            throw Problem("\(folder.url.path): \(String(cString: strerror(errno))). Choose another folder with --data.")
        }
        guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else {
            let place = Self.holder(of: folder).map { " at http://localhost:\($0.port) (process \($0.processID))" }
            throw Problem(
                "paincave is already running on \(folder.url.path)\(place ?? ""). Use that one, or stop it first.")
        }
    }

    deinit { close(descriptor) }

    /// Nil when no hub is running on the folder.
    public static func holder(of folder: DataFolder) -> Holder? {
        guard let file = FileHandle(forReadingAtPath: folder.path(fileName)),
            flock(file.fileDescriptor, LOCK_SH | LOCK_NB) != 0, let data = try? file.readToEnd()
        else { return nil }
        return try? JSONDecoder().decode(Holder.self, from: data)
    }

    public func announce(port: Int, isOnNetwork: Bool) {
        let holder = Holder(processID: getpid(), port: port, isOnNetwork: isOnNetwork)
        let bytes = (try? JSONEncoder().encode(holder)).map(Array.init) ?? []
        _ = ftruncate(descriptor, pwrite(descriptor, bytes, bytes.count, 0) > 0 ? off_t(bytes.count) : 0)
    }
}
