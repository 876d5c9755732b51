import HTTPMessages
import Logbook
import Quantities
import Seams
import Synchronization

/// What a hub needs in order to serve its pages over HTTPS too.
public struct HTTPSParts: Sendable {
    /// It is given what to ask for the certificate at each new connection.
    public typealias ListenerMaker = @Sendable (_ credential: @escaping @Sendable () -> Credential) -> any Listener

    public static let usualPort = 7247

    let certifier: any Certifier
    let makeListener: ListenerMaker
    /// Nil is the usual one, which may be taken without stopping the hub. 0 is any free one.
    public var port: Int?
    /// In place of a certificate from the hub's own root.
    public var ownersFiles: HubCertificates.OwnersFiles?

    public init(certifier: any Certifier, makeListener: @escaping ListenerMaker) {
        self.certifier = certifier
        self.makeListener = makeListener
    }

    /// The owner has asked for HTTPS, and so must hear at once if it cannot be had.
    var isAskedFor: Bool { port != nil || ownersFiles != nil }
}

/// The pages over HTTPS, which a phone needs in order to stay awake and to work away from home.
public final class SecureAccess: Sendable {
    public struct Running: Sendable {
        public let certificates: HubCertificates
        let listener: any Listener
        let port: Int

        /// Such as "https://gym.local:7247".
        public var address: String { "https://\(certificates.hostName):\(port)" }
    }

    private struct State {
        var running: Running?
        var failure: String?
    }

    private let parts: HTTPSParts?
    private let household: Household
    private let state = Mutex(State())

    init(parts: HTTPSParts?, household: Household) {
        self.parts = parts
        self.household = household
    }

    public var running: Running? { state.withLock { $0.running } }

    /// Why it is not running, if it should be.
    public var failure: String? { state.withLock { $0.failure } }

    /// Moves with the plain listener. Nothing is made for a hub that stays on this computer, unless it is asked for.
    func listen(as localName: String, onNetwork: Bool, admit: @escaping @Sendable (RequestHead) -> Admission) throws {
        guard let parts else { return }
        try state.withLock { state in
            guard onNetwork || parts.isAskedFor || state.running != nil else { return }
            do {
                let running = try state.running ?? prepare(parts, localName: localName)
                let port = try running.listener.listen(port: running.port, onAllAddresses: onNetwork, admit: admit)
                state = State(
                    running: Running(certificates: running.certificates, listener: running.listener, port: port))
            } catch  where !parts.isAskedFor {
                state = State(failure: Failure(error).message)
            }
        }
    }

    func stopListening() {
        state.withLock { $0.running.take() }?.listener.stopListening()
    }

    private func prepare(_ parts: HTTPSParts, localName: String) throws -> Running {
        let certificates = try HubCertificates(
            of: household,
            localName: localName,
            ownersFiles: parts.ownersFiles,
            certifier: parts.certifier
        )
        let listener = parts.makeListener { certificates.current() }
        return Running(certificates: certificates, listener: listener, port: parts.port ?? HTTPSParts.usualPort)
    }
}

extension HubCertificates.Root {
    /// Its SHA-256 as phones show it: "3A 9F 01 …".
    public var fingerprint: String {
        sha256.map { String($0 >> 4, radix: 16) + String($0 & 0xF, radix: 16) }.joined(separator: " ").uppercased()
    }
}
