import Foundation
import People
import Quantities
import Seams
import Synchronization
import TrainingStore

/// What the hub shows over HTTPS: a certificate from its own root, or its owner's.
public final class HubCertificates: Sendable {
    /// The paths of two PEM files.
    public struct OwnersFiles: Sendable {
        public let certificate: String
        public let key: String

        public init(certificate: String, key: String) {
            self.certificate = certificate
            self.key = key
        }

        /// As they are now.
        public func facts(by certifier: any Certifier) throws -> CertificateFacts {
            try HubCertificates.read(self, by: certifier).facts
        }
    }

    /// What a phone is asked to trust.
    public struct Root: Sendable {
        public let pem: String
        public let sha256: [UInt8]
    }

    private struct Served {
        let credential: Credential
        let facts: CertificateFacts
    }

    /// Nil with the owner's certificate, which phones trust already.
    public let root: Root?
    /// The name to reach the hub by over HTTPS.
    public let hostName: String
    public let ownersFiles: OwnersFiles?

    private let localName: String
    private let certifier: any Certifier
    private let household: Household
    private let served: Mutex<Served>

    /// Each `localName` that the computer has had keeps its own root, so going back to a name mends its phones.
    public init(of household: Household, localName: String, ownersFiles: OwnersFiles?, certifier: any Certifier) throws
    {
        self.household = household
        self.localName = localName
        self.ownersFiles = ownersFiles
        self.certifier = certifier
        if let ownersFiles {
            let owners = try Self.read(ownersFiles, by: certifier)
            let name = owners.facts.hostNames.first { !$0.hasPrefix("*") } ?? owners.facts.hostNames.first
            guard let name else { throw Problem("\(ownersFiles.certificate) names no host.") }
            hostName = name.replacing("*", with: localName.prefix { $0 != "." })
            root = nil
            served = Mutex(owners)
        } else {
            let kept = try Self.own(for: localName, in: household, by: certifier)
            hostName = localName
            root = try Root(pem: kept.root.certificate, sha256: certifier.facts(of: kept.root).sha256)
            served = try Mutex(Served(credential: kept.server, facts: certifier.facts(of: kept.server)))
        }
    }

    public func covers(_ host: String) -> Bool {
        served.withLock { $0.facts.covers(host) }
    }

    /// Renewed if that is due, or as the owner's files now are. If either fails, the last good one serves.
    public func current() -> Credential {
        served.withLock { served in
            do {
                served = try renewed(served)
            } catch {
                household.log.error("The certificate could not be renewed: \(kindOf: error)")
            }
            return served.credential
        }
    }

    private func renewed(_ served: Served) throws -> Served {
        if let ownersFiles {
            return try Self.read(ownersFiles, by: certifier)
        }
        guard CertificateLife.isRenewalDue(served.facts.validity, at: household.clock.unixTime) else { return served }
        let server = try Self.own(for: localName, in: household, by: certifier).server
        return try Served(credential: server, facts: certifier.facts(of: server))
    }

    /// Whichever is missing or due is made and stored.
    private static func own(for name: String, in household: Household, by certifier: any Certifier) throws
        -> Secrets.HostCredentials
    {
        let secrets = try household.secrets()
        let now = household.clock.unixTime
        let kept = try secrets.credentials(of: name)
        if let kept, try !CertificateLife.isRenewalDue(certifier.facts(of: kept.server).validity, at: now) {
            return kept
        }
        let root = try kept?.root ?? certifier.makeRoot(for: name, validity: CertificateLife.ofRoot)
        let validity = CertificateLife.ofServer(madeAt: now)
        let server = try certifier.makeServerCredential(for: name, validity: validity, signedBy: root)
        let made = Secrets.HostCredentials(root: root, server: server)
        try secrets.save(made, of: name)
        return made
    }

    private static func read(_ files: OwnersFiles, by certifier: any Certifier) throws -> Served {
        let credential = try Credential(certificate: text(at: files.certificate), key: text(at: files.key))
        return try Served(credential: credential, facts: certifier.facts(of: credential))
    }

    private static func text(at path: String) throws(Problem) -> String {
        guard let text = try? String(contentsOfFile: path, encoding: .utf8) else {
            throw Problem("\(path) cannot be read. Give a PEM file that paincave's user may open.")
        }
        return text
    }
}
