import ByteCoding
import Seams
import Sensors

extension AnnouncedService {
    /// MyWhoosh lists a trainer only if its host is its name, with hyphens for spaces. Apps want all three keys.
    init(directConnectNamed name: String, port: Int, services: [GATTID], addresses: [InterfaceAddress]) {
        let label = name.replacing(" ", with: "-")
        let serial = Self.serialNumber(for: name)
        // A first byte of 02 marks an address that no maker has given out.
        let macAddress = ([0x02, 0x00] + serial.littleEndianBytes).map { [$0].hex.uppercased() }
        let text = [
            "serial-number=\(serial)",
            "mac-address=\(macAddress.joined(separator: "-"))",
            "ble-service-uuids=\(services.map { "0x" + $0.short }.joined(separator: ","))",
        ]
        self.init(
            name: name,
            type: DirectConnectServer.serviceType,
            host: label + ".local",
            port: port,
            text: text,
            addresses: addresses
        )
    }

    /// Apps remember a trainer by it, so it is the same at every start, which Swift's own hashes are not.
    private static func serialNumber(for name: String) -> UInt32 {
        name.utf8.reduce(0) { $0 &* 31 &+ UInt32($1) }
    }
}
