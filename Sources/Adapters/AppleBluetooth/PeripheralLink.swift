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
        characteristics = [:]
        pending = nil
        peripheral.discoverServices(nil)
    }

    func perform(_ operation: GATTOperation) {
        guard let characteristic = characteristics[operation.characteristic] else {
            deliver(.completed(peripheral.deviceID, operation, succeeded: false))
            return
        }
        pending = operation
        switch operation {
        case .subscribe: peripheral.setNotifyValue(true, for: characteristic)
        case .unsubscribe: peripheral.setNotifyValue(false, for: characteristic)
        case .read: peripheral.readValue(for: characteristic)
        case .write(_, let bytes): write(bytes, to: characteristic)
        }
    }

    private func write(_ bytes: [UInt8], to characteristic: CBCharacteristic) {
        if characteristic.properties.contains(.write) {
            peripheral.writeValue(Data(bytes), for: characteristic, type: .withResponse)
        } else {
            peripheral.writeValue(Data(bytes), for: characteristic, type: .withoutResponse)
            // No callback follows this kind of write.
            completePending(on: characteristic, error: nil)
        }
    }

    private func completePending(on characteristic: CBCharacteristic, error: (any Error)?) {
        guard let operation = pending, operation.characteristic == characteristic.uuid.gattID else { return }
        pending = nil
        deliver(.completed(peripheral.deviceID, operation, succeeded: error == nil))
    }

    // MARK: CBPeripheralDelegate

    func peripheral(_ peripheral: CBPeripheral, didDiscoverServices error: (any Error)?) {
        let services = peripheral.services ?? []
        servicesAwaited = services.count
        for service in services {
            peripheral.discoverCharacteristics(nil, for: service)
        }
    }

    /// A phone stays connected while its relay app is closed and opened again.
    func peripheral(_ peripheral: CBPeripheral, didModifyServices invalidatedServices: [CBService]) {
        discover()
    }

    func peripheral(_ peripheral: CBPeripheral, didDiscoverCharacteristicsFor service: CBService, error: (any Error)?) {
        for characteristic in service.characteristics ?? [] {
            characteristics[characteristic.uuid.gattID] = characteristic
        }
        servicesAwaited -= 1
        if servicesAwaited == 0 {
            deliver(.connected(peripheral.deviceID, characteristics: Set(characteristics.keys)))
        }
    }

    func peripheral(
        _ peripheral: CBPeripheral,
        didUpdateNotificationStateFor characteristic: CBCharacteristic,
        error: (any Error)?
    ) {
        let id = characteristic.uuid.gattID
        guard pending == .subscribe(id) || pending == .unsubscribe(id) else { return }
        completePending(on: characteristic, error: error)
    }

    /// Called for notifications as well as for reads.
    func peripheral(
        _ peripheral: CBPeripheral,
        didUpdateValueFor characteristic: CBCharacteristic,
        error: (any Error)?
    ) {
        if error == nil, let value = characteristic.value {
            deliver(.packet(peripheral.deviceID, characteristic.uuid.gattID, Array(value)))
        }
        guard case .read = pending else { return }
        completePending(on: characteristic, error: error)
    }

    func peripheral(
        _ peripheral: CBPeripheral,
        didWriteValueFor characteristic: CBCharacteristic,
        error: (any Error)?
    ) {
        guard case .write = pending else { return }
        completePending(on: characteristic, error: error)
    }
}
