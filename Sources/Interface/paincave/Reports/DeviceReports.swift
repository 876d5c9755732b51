import People
import QRCodes
import Quantities
import Seams
import Sensors
import TextFormats
import WebApp

extension Advertisement {
    var json: JSON {
        [
            "kind": "device",
            "id": device.rawValue,
            "name": name,
            "signal_dbm": signal,
            "protocols": protocolNames,
            "warnings": [String](),
        ]
    }

    var line: String {
        let cells = [
            name?.singleLine ?? "(no name)",
            device.rawValue,
            "\(Figure.whole(signal)) dBm",
            protocolNames.joined(separator: ", "),
        ]
        return cells.joined(separator: "\t")
    }
}

/// Where HTTPS is, with the fingerprint to compare on a phone.
func secureText(address: String, fingerprint: String?) -> String {
    guard let fingerprint else { return "HTTPS is at \(address)" }
    return "HTTPS is at \(address), and its certificate's SHA-256 fingerprint is\n\(fingerprint)"
}

extension Invitation {
    var json: JSON {
        ["kind": "pairing", "code": code, "url": link, "addresses": addresses, "warnings": [String]()]
    }

    var terminalText: String {
        """
        \(QRCode.encoding(link)?.terminalText ?? "")
        Scan this with a phone on the same network, or open \(addresses.joined(separator: " or "))
        and enter \(spacedCode). The code works once, for up to \(PairingCode.lifeMinutes) minutes. \
        "paincave pair" gives another.
        """
    }
}

extension QRCode {
    /// Black on white whatever the terminal's colours, two rows to a line.
    fileprivate var terminalText: String {
        let blackOnWhite = "\u{1B}[30;107m"
        let usualColours = "\u{1B}[0m"
        let lines = stride(from: span.lowerBound, to: span.upperBound, by: 2).map { y in
            let blocks = span.map { x in Self.block(upper: isDark(x: x, y: y), lower: isDark(x: x, y: y + 1)) }
            return blackOnWhite + blocks.joined() + usualColours
        }
        return lines.joined(separator: "\n")
    }

    private static func block(upper: Bool, lower: Bool) -> String {
        switch (upper, lower) {
        case (true, true): "█"
        case (true, false): "▀"
        case (false, true): "▄"
        case (false, false): " "
        }
    }
}
