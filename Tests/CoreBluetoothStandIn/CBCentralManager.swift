import Foundation
import Synchronization

// swift-format-ignore: AlwaysUseLowerCamelCase
public let CBAdvertisementDataServiceUUIDsKey = "services"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let CBAdvertisementDataLocalNameKey = "name"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let CBCentralManagerScanOptionAllowDuplicatesKey = "duplicates"

public enum CBManagerState: Sendable {
    case unknown
    case resetting
    case unsupported
    case unauthorized
    case poweredOff
    case poweredOn
}

public protocol CBCentralManagerDelegate: NSObjectProtocol {
    func centralManagerDidUpdateState(_ central: CBCentralManager)

    func centralManager(
        _ central: CBCentralManager,
        didDiscover peripheral: CBPeripheral,
        advertisementData: [String: Any],
        rssi: NSNumber
    )

    func centralManager(_ central: CBCentralManager, didConnect peripheral: CBPeripheral)

    func centralManager(_ central: CBCentralManager, didFailToConnect peripheral: CBPeripheral, error: (any Error)?)

    func centralManager(
        _ central: CBCentralManager,
        didDisconnectPeripheral peripheral: CBPeripheral,
        error: (any Error)?
    )
}

/// Its state is touched only on the manager's queue.
public final class CBCentralManager: NSObject, @unchecked Sendable {
    /// Not Apple's: the peripherals that the next manager to be made will find.
    public static let inRange = Mutex<[CBPeripheral]>([])

    public private(set) var state = CBManagerState.unknown
    let queue: DispatchQueue
    weak var delegate: (any CBCentralManagerDelegate)?
    private let peripherals = inRange.withLock { $0 }

    public init(delegate: (any CBCentralManagerDelegate)?, queue: DispatchQueue?) {
        self.delegate = delegate
        self.queue = queue ?? .main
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
                let data = [CBAdvertisementDataServiceUUIDsKey: [CBUUID(string: peripheral.advertisedService)]]
                delegate?.centralManager(self, didDiscover: peripheral, advertisementData: data, rssi: -50)
            }
        }
    }

    public func stopScan() {}

    public func retrievePeripherals(withIdentifiers identifiers: [UUID]) -> [CBPeripheral] {
        peripherals.filter { identifiers.contains($0.identifier) }
    }

    public func retrieveConnectedPeripherals(withServices services: [CBUUID]) -> [CBPeripheral] {
        []
    }

    public func connect(_ peripheral: CBPeripheral, options: [String: Any]?) {
        peripheral.manager = self
        peripheral.state = .connected
        queue.async { [self] in
            delegate?.centralManager(self, didConnect: peripheral)
        }
    }

    public func cancelPeripheralConnection(_ peripheral: CBPeripheral) {
        peripheral.dropLink()
    }
}
