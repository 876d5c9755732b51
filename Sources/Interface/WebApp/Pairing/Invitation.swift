import HTTPServer
import Quantities
import TrainingStore

/// What a new screen needs in order to pair.
public struct Invitation: Sendable {
    public static let minutes = 10

    public let code: String
    /// The numeric one first, because it works on every network.
    public let addresses: [String]

    /// Gives the same code again while most of its time is left.
    public init(secrets: Secrets, port: Int) throws {
        let (now, life) = (LocalTime.now.unixTime, Self.minutes * 60)
        if let current = try secrets.pairingCode(validAt: now + life / 2) {
            code = current.code
        } else {
            code = String(String(Int.random(in: 1_000_000..<2_000_000)).dropFirst())
            try secrets.addPairingCode(code, now: now, expiresAt: now + life)
        }
        addresses = (Network.addresses.prefix(2) + [Network.hostName + ".local"]).map { "http://\($0):\(port)" }
    }

    public var spacedCode: String { "\(code.prefix(3)) \(code.suffix(3))" }

    public var link: String { "\(addresses.first ?? "")/pair?code=\(code)" }

    public var terminalText: String {
        """
        \(QRCode(link).terminalText)
        Scan this with a phone on the same network, or open \(addresses.joined(separator: " or "))
        and enter \(spacedCode). The code works once, for up to \(Self.minutes) minutes. "paincave pair" gives another.
        """
    }
}
