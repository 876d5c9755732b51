import HTTPMessages
import Logbook

/// What a new screen needs in order to pair.
public struct Invitation: Sendable {
    private static let mostNumericAddresses = 2

    public let code: String
    /// The numeric ones first, because they work on every network.
    public let addresses: [String]

    public init(from screens: Screens, listener: any Listener, port: Int) throws {
        let hosts = listener.addresses.prefix(Self.mostNumericAddresses) + [listener.hostName + ".local"]
        code = try screens.pairingCode()
        addresses = hosts.map { "http://\($0):\(port)" }
    }

    /// "123 456".
    public var spacedCode: String { "\(code.prefix(3)) \(code.suffix(3))" }

    /// What its QR code holds.
    public var link: String { "\(addresses.first ?? "")/pair?code=\(code)" }
}
