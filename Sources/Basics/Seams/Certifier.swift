/// A certificate and its private key, both in PEM. The certificate may be followed by those that signed it.
public struct Credential: Equatable, Sendable {
    public let certificate: String
    public let key: String

    public init(certificate: String, key: String) {
        self.certificate = certificate
        self.key = key
    }
}

/// What a certificate says of itself.
public struct CertificateFacts: Sendable {
    /// In lower case. One may begin with "*.".
    public let hostNames: [String]
    /// In Unix time.
    public let validity: ClosedRange<Int>
    public let sha256: [UInt8]

    public init(hostNames: [String], validity: ClosedRange<Int>, sha256: [UInt8]) {
        self.hostNames = hostNames
        self.validity = validity
        self.sha256 = sha256
    }

    /// Whether it is for that host. A wildcard stands for one label.
    public func covers(_ host: String) -> Bool {
        let wildcard = "*" + host.drop { $0 != "." }
        return hostNames.contains { $0 == host || $0 == wildcard }
    }
}

/// Makes and reads certificates. Times are Unix times.
public protocol Certifier: Sendable {
    /// One that can vouch for that name alone, and for no address.
    func makeRoot(for hostName: String, validity: ClosedRange<Int>) throws -> Credential

    func makeServerCredential(for hostName: String, validity: ClosedRange<Int>, signedBy root: Credential) throws
        -> Credential

    /// Refuses a key that is not the certificate's.
    func facts(of credential: Credential) throws -> CertificateFacts
}
