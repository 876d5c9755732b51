// The part of Apple's CoreBluetooth that paincave uses, with the same names, over peripherals that tests script.
// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import Synchronization

public let CBAdvertisementDataServiceUUIDsKey = "services"
public let CBAdvertisementDataLocalNameKey = "name"
public let CBCentralManagerScanOptionAllowDuplicatesKey = "duplicates"

public enum CBManagerState { case unknown, resetting, unsupported, unauthorized, poweredOff, poweredOn }
public enum CBPeripheralState { case disconnected, connecting, connected, disconnecting }
public enum CBCharacteristicWriteType { case withResponse, withoutResponse }

public struct CBCharacteristicProperties: OptionSet, Sendable {
    public static let write = Self(rawValue: 8)
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public final class CBUUID: NSObject {
    /// Short for the standard's own, and upper case, as Apple gives it.
    public let uuidString: String

    public init(string: String) {
        uuidString = (string.hasPrefix("0000") && string.count > 4 ? String(string.prefix(8).suffix(4)) : string)
            .uppercased()
    }
}

public final class CBCharacteristic: NSObject {
    public let uuid: CBUUID
    public let properties = CBCharacteristicProperties.write
    public var value: Data?

    init(_ uuid: String) { self.uuid = CBUUID(string: uuid) }
}

public final class CBService: NSObject {
    public var characteristics: [CBCharacteristic]?
}

public protocol CBCentralManagerDelegate: NSObjectProtocol {
    func centralManagerDidUpdateState(_ central: CBCentralManager)
    func centralManager(
        _ central: CBCentralManager, didDiscover peripheral: CBPeripheral, advertisementData: [String: Any],
        rssi: NSNumber)
    func centralManager(_ central: CBCentralManager, didConnect peripheral: CBPeripheral)
    func centralManager(_ central: CBCentralManager, didFailToConnect peripheral: CBPeripheral, error: (any Error)?)
    func centralManager(
        _ central: CBCentralManager, didDisconnectPeripheral peripheral: CBPeripheral, error: (any Error)?)
}

public protocol CBPeripheralDelegate: NSObjectProtocol {
    func peripheral(_ peripheral: CBPeripheral, didDiscoverServices error: (any Error)?)
    func peripheral(_ peripheral: CBPeripheral, didDiscoverCharacteristicsFor service: CBService, error: (any Error)?)
    func peripheral(
        _ peripheral: CBPeripheral, didUpdateNotificationStateFor characteristic: CBCharacteristic, error: (any Error)?)
    func peripheral(_ peripheral: CBPeripheral, didUpdateValueFor characteristic: CBCharacteristic, error: (any Error)?)
    func peripheral(_ peripheral: CBPeripheral, didWriteValueFor characteristic: CBCharacteristic, error: (any Error)?)
}

/// Its state is touched only on the manager's queue.
public final class CBCentralManager: NSObject, @unchecked Sendable {
    public static let inRange = Mutex<[CBPeripheral]>([])

    public private(set) var state = CBManagerState.unknown
    fileprivate let queue: DispatchQueue
    fileprivate weak var delegate: (any CBCentralManagerDelegate)?
    private let peripherals = inRange.withLock { $0 }

    public init(delegate: (any CBCentralManagerDelegate)?, queue: DispatchQueue?) {
        (self.delegate, self.queue) = (delegate, queue ?? .main)
        super.init()
        self.queue.async { [self] in
            state = .poweredOn
            self.delegate?.centralManagerDidUpdateState(self)
        }
    }

    public func scanForPeripherals(withServices services: [CBUUID]?, options: [String: Any]?) {
        precondition(state == .poweredOn, "Apple ignores a scan before the radio is on")
        for peripheral in peripherals {
            queue.async { [self] in
                let data = [CBAdvertisementDataServiceUUIDsKey: [CBUUID(string: peripheral.service)]]
                delegate?.centralManager(self, didDiscover: peripheral, advertisementData: data, rssi: -50)
            }
        }
    }

    public func stopScan() {}

    public func retrievePeripherals(withIdentifiers ids: [UUID]) -> [CBPeripheral] {
        peripherals.filter { ids.contains($0.identifier) }
    }

    public func retrieveConnectedPeripherals(withServices services: [CBUUID]) -> [CBPeripheral] { [] }

    public func connect(_ peripheral: CBPeripheral, options: [String: Any]?) {
        (peripheral.manager, peripheral.state) = (self, .connected)
        queue.async { [self] in delegate?.centralManager(self, didConnect: peripheral) }
    }

    public func cancelPeripheralConnection(_ peripheral: CBPeripheral) { peripheral.dropLink() }
}

public final class CBPeripheral: NSObject, @unchecked Sendable {
    /// Given a characteristic and "subscribe", "read" or the hex of a write, the value that the device then sends.
    public typealias Behaviour = @Sendable (String, String) -> [UInt8]?

    public let identifier = UUID()
    public let name: String?
    public weak var delegate: (any CBPeripheralDelegate)?
    public fileprivate(set) var state = CBPeripheralState.disconnected
    public private(set) var services: [CBService]?
    fileprivate let service: String
    fileprivate weak var manager: CBCentralManager?
    private let uuids: [String]
    private let behaviour: Behaviour

    public init(name: String, service: String, characteristics: [String], behaviour: @escaping Behaviour) {
        (self.name, self.service, uuids, self.behaviour) = (name, service, characteristics, behaviour)
    }

    public func dropLink() {
        manager?.queue.async { [self] in
            (state, services) = (.disconnected, nil)
            if let manager { manager.delegate?.centralManager(manager, didDisconnectPeripheral: self, error: nil) }
        }
    }

    public func discoverServices(_ wanted: [CBUUID]?) {
        services = [CBService(), CBService()]
        later { $0.peripheral(self, didDiscoverServices: nil) }
    }

    public func discoverCharacteristics(_ wanted: [CBUUID]?, for service: CBService) {
        service.characteristics = service === services?.last ? uuids.map(CBCharacteristic.init) : []
        later { $0.peripheral(self, didDiscoverCharacteristicsFor: service, error: nil) }
    }

    public func setNotifyValue(_ isOn: Bool, for characteristic: CBCharacteristic) {
        later { $0.peripheral(self, didUpdateNotificationStateFor: characteristic, error: nil) }
        answer("subscribe", on: characteristic)
    }

    public func readValue(for characteristic: CBCharacteristic) { answer("read", on: characteristic) }

    public func writeValue(_ data: Data, for characteristic: CBCharacteristic, type: CBCharacteristicWriteType) {
        if type == .withResponse { later { $0.peripheral(self, didWriteValueFor: characteristic, error: nil) } }
        answer(data.map { String(format: "%02x", $0) }.joined(), on: characteristic)
    }

    private func answer(_ request: String, on characteristic: CBCharacteristic) {
        guard let bytes = behaviour(characteristic.uuid.uuidString, request) else { return }
        later {
            characteristic.value = Data(bytes)
            $0.peripheral(self, didUpdateValueFor: characteristic, error: nil)
        }
    }

    private func later(_ call: @escaping (any CBPeripheralDelegate) -> Void) {
        nonisolated(unsafe) let call = call
        manager?.queue.async { [self] in delegate.map(call) }
    }
}
