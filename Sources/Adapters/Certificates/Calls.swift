internal import CGnuTLS
import Quantities

// GnuTLS's ways of taking and giving bytes. A negative status is a failure.

/// Room for a host name or a digest.
private let bufferBytes = 1024

/// `reading` names what was being read, if that is what has failed.
func check(_ status: Int32, reading: String? = nil) throws(Problem) {
    guard status < 0 else { return }
    let failure = reading.map { "The \($0) cannot be read as PEM" } ?? "A certificate could not be made"
    throw Problem("\(failure): \(String(cString: gnutls_strerror(status)))")
}

func withDatum(_ bytes: [UInt8], reading: String? = nil, _ call: (UnsafePointer<gnutls_datum_t>) -> Int32) throws {
    var bytes = bytes
    let status = bytes.withUnsafeMutableBufferPointer { buffer in
        var datum = gnutls_datum_t(data: buffer.baseAddress, size: UInt32(clamping: buffer.count))
        return call(&datum)
    }
    try check(status, reading: reading)
}

func filledBuffer(by call: (UnsafeMutablePointer<UInt8>, UnsafeMutablePointer<Int>) -> Int32) throws -> [UInt8] {
    var buffer = [UInt8](repeating: 0, count: bufferBytes)
    var size = buffer.count
    try check(call(&buffer, &size))
    return Array(buffer.prefix(size))
}

func exportedText(by call: (UnsafeMutablePointer<gnutls_datum_t>) -> Int32) throws -> String {
    var datum = gnutls_datum_t()
    try check(call(&datum))
    defer { free_datum(&datum) }
    return String(decoding: UnsafeBufferPointer(start: datum.data, count: Int(datum.size)), as: UTF8.self)
}
