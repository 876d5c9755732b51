import Quantities

/// A transport for trainers on Wi-Fi or Ethernet. One that it does not find can be named by its address.
public protocol NetworkTransport: Transport {
    /// The device at that address, which need not be switched on.
    func device(at address: NetworkAddress) -> Advertisement
    /// Those of these that have come from `device(at:)` count as in range from now on. Any others are passed over.
    func expect(_ devices: Set<DeviceID>)
}

/// Where a Direct Connect trainer listens.
public struct NetworkAddress: Hashable, Sendable, CustomStringConvertible {
    public static let usualPort = 36_866
    private static let longestHost = 253
    private static let ports = 1...65_535

    /// A name or an IPv4 address.
    public let host: String
    public let port: Int

    public init(host: String, port: Int) {
        self.host = host
        self.port = port
    }

    /// Reads "HOST" or "HOST:PORT", also as it is copied from a browser.
    public init(typed: String) throws(Problem) {
        let trimmed = typed.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
        let afterScheme = trimmed.split(separator: "://").last ?? ""
        let authority = afterScheme.prefix { $0 != "/" }
        let parts = authority.split(separator: ":", omittingEmptySubsequences: false)

        guard parts.count <= 2, let host = parts.first, Self.isHost(host) else {
            throw Problem("That is not a trainer's address. Type one such as 192.168.1.20, or 192.168.1.20:36866.")
        }
        let port = parts.count == 2 ? Int(parts[1]) : Self.usualPort
        guard let port, Self.ports.contains(port) else {
            throw Problem("After the colon comes the port, from 1 to 65535. Most trainers use \(Self.usualPort).")
        }
        self.init(host: String(host), port: port)
    }

    /// Whether that is meant as an address, and not as part of a device's name such as "Tacx Neo:2".
    public static func isHostAndPort(_ text: String) -> Bool {
        let parts = text.split(separator: ":")
        guard parts.count == 2, let port = parts.last, port.allSatisfy(\.isNumber) else { return false }
        return !text.contains(" ")
    }

    public var description: String { "\(host):\(port)" }

    private static func isHost(_ text: Substring) -> Bool {
        guard (1...longestHost).contains(text.count) else { return false }
        guard text.allSatisfy({ $0.isNumber || $0 == "." }) else {
            return text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-._".contains($0)) }
        }
        // The system would read "192.168.1" as 192.168.0.1.
        let octets = text.split(separator: ".", omittingEmptySubsequences: false)
        return octets.count == 4 && octets.allSatisfy { UInt8($0) != nil }
    }
}
