import DataFiles
import Foundation
import HTTPMessages
import Quantities
import Synchronization

/// Where the pages can be reached: nowhere, on this computer, or on the whole network.
public final class NetworkAccess: Sendable {
    private struct Place {
        let port: Int
        let isOnNetwork: Bool
    }

    public let secure: SecureAccess
    let listener: (any Listener)?
    private let lock: HubLock
    private let place = Mutex<Place?>(nil)

    init(listener: (any Listener)?, secure: SecureAccess, lock: HubLock) {
        self.secure = secure
        self.listener = listener
        self.lock = lock
    }

    /// Nil until it listens.
    public var port: Int? { place.withLock { $0?.port } }

    /// To other computers.
    public var isOpen: Bool { place.withLock { $0?.isOnNetwork ?? false } }

    func isOwnName(_ host: String) -> Bool {
        guard let listener else { return false }
        let name = listener.hostName
        let isOnCertificate = secure.running?.certificates.covers(host) ?? false
        return isOnCertificate || host == name || host == name + ".local" || listener.addresses.contains(host)
    }

    /// If it cannot move, it goes on listening where it was. Returns the port.
    func listen(port: Int, onNetwork: Bool, admit: @escaping @Sendable (RequestHead) -> Admission) throws -> Int {
        guard let listener else { throw Problem("This paincave was built without a server for other screens.") }
        return try place.withLock { place in
            do {
                let opened = try listener.listen(port: port, onAllAddresses: onNetwork, admit: admit)
                try secure.listen(as: listener.hostName + ".local", onNetwork: onNetwork, admit: admit)
                place = Place(port: opened, isOnNetwork: onNetwork)
                announce(port: opened, isOnNetwork: onNetwork)
                return opened
            } catch {
                if let place {
                    _ = try listener.listen(port: place.port, onAllAddresses: place.isOnNetwork, admit: admit)
                }
                throw error
            }
        }
    }

    func stopListening() {
        listener?.stopListening()
        secure.stopListening()
        place.withLock { $0 = nil }
    }

    private func announce(port: Int, isOnNetwork: Bool) {
        var holder = HubLock.Holder(port: port, isOnNetwork: isOnNetwork)
        let running = secure.running
        holder.secureAddress = running?.address
        holder.fingerprint = running?.certificates.root?.fingerprint
        if let files = running?.certificates.ownersFiles {
            holder.certificateFile = URL(filePath: files.certificate).absoluteURL.path
            holder.keyFile = URL(filePath: files.key).absoluteURL.path
        }
        lock.announce(holder)
    }
}
