import CoreBluetooth
import Foundation
import Sensors

/// One connection: finds its characteristics, then carries one operation at a time.
final class PeripheralLink: NSObject, CBPeripheralDelegate {
    let peripheral: CBPeripheral
    private let deliver: (TransportEvent) -> Void
    private var characteristics: [GATTID: CBCharacteristic] = [:]
    private var servicesAwaited = 0
    private var pending: GATTOperation?

    init(_ peripheral: CBPeripheral, deliver: @escaping (TransportEvent) -> Void) {
        self.peripheral = peripheral
        self.deliver = deliver
    }

    func discover() {
        peripheral.delegate = self
        peripheral.discoverServices(nil)
    }

    /// False if the device has no such characteristic.
    func perform(_ operation: GATTOperation) -> Bool {
        guard let characteristic = characteristics[operation.characteristic] else { return false }
        pending = operation
        switch operation {
        case .subscribe: peripheral.setNotifyValue(true, for: characteristic)
        case .read: peripheral.readValue(for: characteristic)
        case .write(_, let bytes) where characteristic.properties.contains(.write):
            peripheral.writeValue(Data(bytes), for: characteristic, type: .withResponse)
        case .write(_, let bytes):
            peripheral.writeValue(Data(bytes), for: characteristic, type: .withoutResponse)
            complete(characteristic, error: nil)
        }
        return true
    }

    func peripheral(_ peripheral: CBPeripheral, didDiscoverServices error: (any Error)?) {
        let services = peripheral.services ?? []
        servicesAwaited = services.count
        for service in services { peripheral.discoverCharacteristics(nil, for: service) }
    }

    func peripheral(_ peripheral: CBPeripheral, didDiscoverCharacteristicsFor service: CBService, error: (any Error)?) {
        for found in service.characteristics ?? [] { characteristics[GATTID(found.uuid.uuidString)] = found }
        servicesAwaited -= 1
        if servicesAwaited == 0 { deliver(.connected(peripheral.deviceID, characteristics: Set(characteristics.keys))) }
    }

    func peripheral(
        _ peripheral: CBPeripheral, didUpdateNotificationStateFor characteristic: CBCharacteristic, error: (any Error)?
    ) {
        if case .subscribe = pending { complete(characteristic, error: error) }
    }

    func peripheral(_ peripheral: CBPeripheral, didUpdateValueFor characteristic: CBCharacteristic, error: (any Error)?)
    {
        if error == nil, let value = characteristic.value {
            deliver(.packet(peripheral.deviceID, GATTID(characteristic.uuid.uuidString), Array(value)))
        }
        if case .read = pending { complete(characteristic, error: error) }
    }

    func peripheral(_ peripheral: CBPeripheral, didWriteValueFor characteristic: CBCharacteristic, error: (any Error)?)
    {
        if case .write = pending { complete(characteristic, error: error) }
    }

    private func complete(_ characteristic: CBCharacteristic, error: (any Error)?) {
        guard let operation = pending, operation.characteristic == GATTID(characteristic.uuid.uuidString) else {
            return
        }
        pending = nil
        deliver(.completed(peripheral.deviceID, operation, succeeded: error == nil))
    }
}

extension CBPeripheral {
    var deviceID: DeviceID { DeviceID(rawValue: identifier.uuidString) }
}
