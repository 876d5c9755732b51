internal import CGnuTLS
import Foundation
import Quantities

/// One X.509 certificate in GnuTLS's memory.
final class Certificate {
    private static let version: UInt32 = 3
    private static let serialBytes = 16

    private(set) var handle: gnutls_x509_crt_t?

    /// The first in the text.
    init(pem: String) throws {
        try check(gnutls_x509_crt_init(&handle))
        try withDatum(Array(pem.utf8), reading: "certificate") {
            gnutls_x509_crt_import(handle, $0, GNUTLS_X509_FMT_PEM)
        }
    }

    /// For serving over TLS and nothing else. It is yet to be signed.
    init(commonName: String, key: PrivateKey, validity: ClosedRange<Int>) throws {
        // The first byte keeps the number positive.
        let serial: [UInt8] = [1] + (1..<Self.serialBytes).map { _ in UInt8.random(in: .min ... .max) }
        let keyID = try key.id()
        let nameLength = UInt32(clamping: commonName.utf8.count)
        try check(gnutls_x509_crt_init(&handle))
        try check(gnutls_x509_crt_set_version(handle, Self.version))
        try check(gnutls_x509_crt_set_serial(handle, serial, serial.count))
        try check(gnutls_x509_crt_set_dn_by_oid(handle, GNUTLS_OID_X520_COMMON_NAME, 0, commonName, nameLength))
        try check(gnutls_x509_crt_set_activation_time(handle, validity.lowerBound))
        try check(gnutls_x509_crt_set_expiration_time(handle, validity.upperBound))
        try check(gnutls_x509_crt_set_key(handle, key.handle))
        try check(gnutls_x509_crt_set_subject_key_id(handle, keyID, keyID.count))
        try check(gnutls_x509_crt_set_key_purpose_oid(handle, GNUTLS_KP_TLS_WWW_SERVER, 0))
    }

    deinit { gnutls_x509_crt_deinit(handle) }

    var validity: ClosedRange<Int> {
        let start = gnutls_x509_crt_get_activation_time(handle)
        return start...max(start, gnutls_x509_crt_get_expiration_time(handle))
    }

    var hostNames: [String] {
        var names: [String] = []
        for index: UInt32 in 0... {
            var kind: Int32 = 0
            let name = try? filledBuffer { buffer, size in
                kind = gnutls_x509_crt_get_subject_alt_name(handle, index, buffer, size, nil)
                return kind
            }
            guard let name else { break }
            if kind == GNUTLS_SAN_DNSNAME.rawValue {
                names.append(String(decoding: name, as: UTF8.self).lowercased())
            }
        }
        return names
    }

    func sign(by issuer: Certificate, with key: PrivateKey) throws {
        let keyID = try key.id()
        try check(gnutls_x509_crt_set_authority_key_id(handle, keyID, keyID.count))
        try check(gnutls_x509_crt_sign2(handle, issuer.handle, key.handle, GNUTLS_DIG_SHA256, 0))
    }

    func keyID() throws -> [UInt8] {
        try filledBuffer { gnutls_x509_crt_get_key_id(handle, 0, $0, $1) }
    }

    func sha256() throws -> [UInt8] {
        try filledBuffer { gnutls_x509_crt_get_fingerprint(handle, GNUTLS_DIG_SHA256, $0, $1) }
    }

    func pem() throws -> String {
        try exportedText { gnutls_x509_crt_export2(handle, GNUTLS_X509_FMT_PEM, $0) }
    }
}

final class PrivateKey {
    private(set) var handle: gnutls_x509_privkey_t?

    private init() throws {
        try check(gnutls_x509_privkey_init(&handle))
    }

    convenience init(pem: String) throws {
        try self.init()
        try withDatum(Array(pem.utf8), reading: "key") {
            gnutls_x509_privkey_import2(handle, $0, GNUTLS_X509_FMT_PEM, nil, 0)
        }
    }

    deinit { gnutls_x509_privkey_deinit(handle) }

    static func generated() throws -> PrivateKey {
        let key = try PrivateKey()
        try check(generate_p256_key(key.handle))
        return key
    }

    func id() throws -> [UInt8] {
        try filledBuffer { gnutls_x509_privkey_get_key_id(handle, 0, $0, $1) }
    }

    func pem() throws -> String {
        try exportedText { gnutls_x509_privkey_export2(handle, GNUTLS_X509_FMT_PEM, $0) }
    }
}
