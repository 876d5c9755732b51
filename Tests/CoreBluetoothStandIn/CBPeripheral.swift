import Foundation

public enum CBPeripheralState {
    case disconnected
    case connecting
    case connected
    case disconnecting
}

public protocol CBPeripheralDelegate: NSObjectProtocol {
    func peripheral(_ peripheral: CBPeripheral, didDiscoverServices error: (any Error)?)

    func peripheral(_ peripheral: CBPeripheral, didModifyServices invalidatedServices: [CBService])

    func peripheral(_ peripheral: CBPeripheral, didDiscoverCharacteristicsFor service: CBService, error: (any Error)?)

    func peripheral(
        _ peripheral: CBPeripheral,
        didUpdateNotificationStateFor characteristic: CBCharacteristic,
        error: (any Error)?
    )

    func peripheral(_ peripheral: CBPeripheral, didUpdateValueFor characteristic: CBCharacteristic, error: (any Error)?)

    func peripheral(_ peripheral: CBPeripheral, didWriteValueFor characteristic: CBCharacteristic, error: (any Error)?)
}

/// A scripted device. Its state is touched only on its manager's queue.
public final class CBPeripheral: NSObject, @unchecked Sendable {
    /// Given a characteristic and "subscribe", "read" or the hex of a write, the value that the device then sends.
    public typealias Behaviour = @Sendable (_ characteristic: String, _ request: String) -> [UInt8]?

    public let identifier = UUID()
    public let name: String?
    public weak var delegate: (any CBPeripheralDelegate)?
    public internal(set) var state = CBPeripheralState.disconnected
    public private(set) var services: [CBService]?
    let advertisedService: String
    weak var manager: CBCentralManager?
    private let characteristicUUIDs: [String]
    private let behaviour: Behaviour

    /// Not Apple's.
    public init(name: String, service: String, characteristics: [String], behaviour: @escaping Behaviour) {
        self.name = name
        advertisedService = service
        characteristicUUIDs = characteristics
        self.behaviour = behaviour
    }

    /// Not Apple's: the device goes out of range.
    public func dropLink() {
        manager?.queue.async { [self] in
            state = .disconnected
            services = nil
            guard let manager else { return }
            manager.delegate?.centralManager(manager, didDisconnectPeripheral: self, error: nil)
        }
    }

    /// Not Apple's: an app on the device has started again.
    public func modifyServices() {
        tellDelegate { $0.peripheral(self, didModifyServices: self.services ?? []) }
    }

    /// There are two, and only the last has characteristics, so that a caller must wait for both.
    public func discoverServices(_ wanted: [CBUUID]?) {
        services = [CBService(), CBService()]
        tellDelegate { $0.peripheral(self, didDiscoverServices: nil) }
    }

    public func discoverCharacteristics(_ wanted: [CBUUID]?, for service: CBService) {
        let isLast = service === services?.last
        service.characteristics = isLast ? characteristicUUIDs.map(CBCharacteristic.init) : []
        tellDelegate { $0.peripheral(self, didDiscoverCharacteristicsFor: service, error: nil) }
    }

    public func setNotifyValue(_ isOn: Bool, for characteristic: CBCharacteristic) {
        tellDelegate { $0.peripheral(self, didUpdateNotificationStateFor: characteristic, error: nil) }
        answer(isOn ? "subscribe" : "unsubscribe", on: characteristic)
    }

    public func readValue(for characteristic: CBCharacteristic) {
        answer("read", on: characteristic)
    }

    public func writeValue(_ data: Data, for characteristic: CBCharacteristic, type: CBCharacteristicWriteType) {
        if type == .withResponse {
            tellDelegate { $0.peripheral(self, didWriteValueFor: characteristic, error: nil) }
        }
        let hex = data.map { String(format: "%02x", $0) }.joined()
        answer(hex, on: characteristic)
    }

    private func answer(_ request: String, on characteristic: CBCharacteristic) {
        guard let bytes = behaviour(characteristic.uuid.uuidString, request) else { return }
        tellDelegate { delegate in
            characteristic.value = Data(bytes)
            delegate.peripheral(self, didUpdateValueFor: characteristic, error: nil)
        }
    }

    /// Later, on the manager's queue, as Apple does.
    private func tellDelegate(_ call: @escaping (any CBPeripheralDelegate) -> Void) {
        nonisolated(unsafe) let call = call
        manager?.queue.async { [self] in
            guard let delegate else { return }
            call(delegate)
        }
    }
}
