import ByteCoding
import LiveRide
import Quantities
import Sensors
import TextFormats

/// What a Bluetooth tab tells the hub.
struct RelayReport: Decodable {
    private enum CodingKeys: String, CodingKey {
        case type, device, name, characteristics, operation, characteristic, hex, succeeded
    }

    private static let longestText = 100
    private static let refusal = Problem("That is not a report from a Bluetooth tab.")

    private let type: String
    private let device: String
    private let name: String?
    private let characteristics: [GATTID]?
    private let operation: String?
    private let characteristic: GATTID?
    private let hex: String?
    private let succeeded: Bool?

    /// The browser's own id for the device.
    var browserID: String { String(device.prefix(Self.longestText)) }

    func event() throws(Problem) -> TransportEvent {
        let id = BrowserBridge.device(forBrowserID: browserID)
        switch type {
        case "seen":
            let shortName = name.map { String($0.prefix(Self.longestText)) }
            return .seen(Advertisement(device: id, name: shortName, signal: nil, services: []))
        case "discovering":
            return .discovering(id)
        case "connected":
            return .connected(id, characteristics: Set(characteristics ?? []))
        case "disconnected":
            return .disconnected(id)
        case "packet":
            return try .packet(id, requiredCharacteristic(), bytes())
        case "completed":
            return try .completed(id, completedOperation(), succeeded: succeeded == true)
        default:
            throw Self.refusal
        }
    }

    private func completedOperation() throws(Problem) -> GATTOperation {
        let characteristic = try requiredCharacteristic()
        switch operation {
        case "write": return try .write(characteristic, bytes())
        case "unsubscribe": return .unsubscribe(characteristic)
        case "read": return .read(characteristic)
        default: return .subscribe(characteristic)
        }
    }

    private func requiredCharacteristic() throws(Problem) -> GATTID {
        guard let characteristic else { throw Self.refusal }
        return characteristic
    }

    private func bytes() throws(Problem) -> [UInt8] {
        guard let bytes = [UInt8](hex: hex ?? "") else { throw Self.refusal }
        return bytes
    }
}

extension TransportRequest {
    /// As an order to a Bluetooth tab, which is never asked to scan.
    func json(browserID: String) -> JSON {
        switch self {
        case .connect:
            ["type": "connect", "device": browserID]
        case .disconnect, .scan:
            ["type": "disconnect", "device": browserID]
        case .perform(_, let operation):
            [
                "type": "perform",
                "device": browserID,
                "operation": operation.name,
                "characteristic": operation.characteristic.full,
                "hex": operation.writtenBytes.hex,
            ]
        }
    }
}

extension GATTOperation {
    fileprivate var name: String {
        switch self {
        case .subscribe: "subscribe"
        case .unsubscribe: "unsubscribe"
        case .read: "read"
        case .write: "write"
        }
    }

    fileprivate var writtenBytes: [UInt8] {
        guard case .write(_, let bytes) = self else { return [] }
        return bytes
    }
}
