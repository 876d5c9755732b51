import Foundation
import Quantities
import Synchronization

/// Held for as long as a hub runs. The system lets go of it when the process ends, however that happens.
public final class HubLock: Sendable {
    /// What the lock's file says of the hub that holds it.
    public struct Holder: Codable, Sendable {
        private enum CodingKeys: String, CodingKey {
            case processID = "processID"
            case port = "port"
            case isOnNetwork = "isOnNetwork"
            case secureAddress = "secureAddress"
            case fingerprint = "fingerprint"
            case certificateFile = "certificateFile"
            case keyFile = "keyFile"
        }

        public let processID: Int32
        public let port: Int
        public let isOnNetwork: Bool
        /// Nil without HTTPS.
        public var secureAddress: String?
        /// Of the hub's own root, if it serves with that.
        public var fingerprint: String?
        /// The whole paths, if it serves with its owner's certificate.
        public var certificateFile: String?
        public var keyFile: String?

        /// This process.
        public init(port: Int, isOnNetwork: Bool) {
            processID = getpid()
            self.port = port
            self.isOnNetwork = isOnNetwork
        }
    }

    private static let fileName = "hub.lock"

    private let descriptor: Mutex<Int32?>

    public init(_ folder: DataFolder) throws(Problem) {
        let opened = open(folder.path(Self.fileName), O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard opened >= 0 else {
            throw Problem("\(folder.url.path): \(lastSystemError). Choose another folder with --data.")
        }
        guard Self.lock(opened) else {
            close(opened)
            let place = Self.holder(of: folder).map { " at http://localhost:\($0.port) (process \($0.processID))" }
            let running = "paincave is already running on \(folder.url.path)\(place ?? "")."
            throw Problem("\(running) Use that one, or stop it first.")
        }
        // What an earlier hub wrote no longer holds.
        _ = ftruncate(opened, 0)
        descriptor = Mutex(opened)
    }

    deinit { release() }

    /// `holder(of:)` in another process holds it for a moment, so one refusal does not mean a hub.
    private static func lock(_ descriptor: Int32) -> Bool {
        for _ in 0..<10 {
            if flock(descriptor, LOCK_EX | LOCK_NB) == 0 { return true }
            Thread.sleep(forTimeInterval: 0.01)
        }
        return false
    }

    /// Nil when no hub is listening on the folder.
    public static func holder(of folder: DataFolder) -> Holder? {
        guard let file = FileHandle(forReadingAtPath: folder.path(fileName)) else { return nil }
        let isHeld = flock(file.fileDescriptor, LOCK_SH | LOCK_NB) != 0
        guard isHeld, let text = try? file.readToEnd() else { return nil }
        return try? JSONDecoder().decode(Holder.self, from: text)
    }

    /// Tells other commands where this hub listens. A full disk must not keep a hub from starting, so it may fail.
    public func announce(_ holder: Holder) {
        guard let text = try? Array(JSONEncoder().encode(holder)) else { return }
        descriptor.withLock { descriptor in
            guard let descriptor else { return }
            let written = pwrite(descriptor, text, text.count, 0)
            _ = ftruncate(descriptor, off_t(max(0, written)))
        }
    }

    public func release() {
        if let held = descriptor.withLock({ $0.take() }) {
            close(held)
        }
    }
}
