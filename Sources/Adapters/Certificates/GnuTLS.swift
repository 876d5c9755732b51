internal import CGnuTLS
import Foundation
import Quantities
import Seams

/// Certificates with P-256 keys and SHA-256 signatures, which every phone takes.
public struct GnuTLS: Certifier {
    /// An address and a mask of zeros, which stand for every IPv4 and every IPv6 address.
    private static let allAddresses = [[UInt8](repeating: 0, count: 8), [UInt8](repeating: 0, count: 32)]
    private static let critical: UInt32 = 1

    public init() {}

    public func makeRoot(for hostName: String, validity: ClosedRange<Int>) throws -> Credential {
        let key = try PrivateKey.generated()
        let root = try Certificate(commonName: "paincave on \(hostName)", key: key, validity: validity)
        // It signs servers' certificates itself, and no other authority's.
        try check(gnutls_x509_crt_set_basic_constraints(root.handle, 1, 0))
        try check(gnutls_x509_crt_set_key_usage(root.handle, UInt32(GNUTLS_KEY_KEY_CERT_SIGN)))
        try constrain(root, to: hostName)
        try root.sign(by: root, with: key)
        return try Credential(certificate: root.pem(), key: key.pem())
    }

    public func makeServerCredential(for hostName: String, validity: ClosedRange<Int>, signedBy root: Credential) throws
        -> Credential
    {
        let key = try PrivateKey.generated()
        let server = try Certificate(commonName: hostName, key: key, validity: validity)
        try check(gnutls_x509_crt_set_basic_constraints(server.handle, 0, -1))
        try check(gnutls_x509_crt_set_key_usage(server.handle, UInt32(GNUTLS_KEY_DIGITAL_SIGNATURE)))
        try check(
            gnutls_x509_crt_set_subject_alt_name(
                server.handle,
                GNUTLS_SAN_DNSNAME,
                hostName,
                UInt32(clamping: hostName.utf8.count),
                UInt32(GNUTLS_FSAN_SET)
            )
        )
        try server.sign(by: Certificate(pem: root.certificate), with: PrivateKey(pem: root.key))
        return try Credential(certificate: server.pem(), key: key.pem())
    }

    public func facts(of credential: Credential) throws -> CertificateFacts {
        let certificate = try Certificate(pem: credential.certificate)
        guard try certificate.keyID() == PrivateKey(pem: credential.key).id() else {
            throw Problem("The key does not belong to the certificate.")
        }
        return try CertificateFacts(
            hostNames: certificate.hostNames,
            validity: certificate.validity,
            sha256: certificate.sha256()
        )
    }

    private func constrain(_ root: Certificate, to hostName: String) throws {
        var constraints: gnutls_x509_name_constraints_t?
        try check(gnutls_x509_name_constraints_init(&constraints))
        defer { gnutls_x509_name_constraints_deinit(constraints) }

        try withDatum(Array(hostName.utf8)) {
            gnutls_x509_name_constraints_add_permitted(constraints, GNUTLS_SAN_DNSNAME, $0)
        }
        for range in Self.allAddresses {
            try withDatum(range) { gnutls_x509_name_constraints_add_excluded(constraints, GNUTLS_SAN_IPADDRESS, $0) }
        }
        try check(gnutls_x509_crt_set_name_constraints(root.handle, constraints, Self.critical))
    }
}
