import CoreBluetooth
import Foundation
import Sensors

// CoreBluetooth's values in the transport's terms.

extension CBPeripheral {
    var deviceID: DeviceID { DeviceID(rawValue: identifier.uuidString) }

    /// Apple hides addresses, so only the system's name for a device shows that it is a phone.
    var isPhone: Bool {
        guard let name else { return false }
        return name.contains("iPhone") || name.contains("iPad")
    }
}

extension CBCentral {
    var clientID: BroadcastClient.ID { BroadcastClient.ID(identifier.uuidString) }
}

extension GATTCharacteristic.Access {
    var property: CBCharacteristicProperties {
        switch self {
        case .read: .read
        case .write: .write
        case .notify: .notify
        case .indicate: .indicate
        }
    }
}

extension CBUUID {
    var gattID: GATTID { GATTID(uuidString) }
}

extension CBManagerState {
    var radioState: RadioState {
        switch self {
        case .poweredOn: .ready
        case .poweredOff: .unavailable(advice: Advice.switchedOff)
        case .unsupported: .unavailable(advice: Advice.noLowEnergy)
        case .unauthorized: .unavailable(advice: Advice.noPermission)
        default: .starting
        }
    }
}

private enum Advice {
    static let switchedOff = "Bluetooth is switched off. Switch it on in System Settings."
    static let noLowEnergy = "This computer has no Bluetooth Low Energy."
    static let noPermission = """
        paincave may not use Bluetooth. In System Settings, under Privacy & Security and Bluetooth, \
        allow the terminal that starts it.
        """
}
