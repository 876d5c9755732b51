import CoreBluetooth
import Foundation
import Sensors

/// Scans and connects.
final class Central: NSObject, CBCentralManagerDelegate {
    private let deliver: (TransportEvent) -> Void
    /// Whether that device has connected to us, as a watch does.
    private let isClient: (UUID) -> Bool
    private var manager: CBCentralManager?
    /// CoreBluetooth drops an attempt to connect unless the peripheral is held.
    private var links: [DeviceID: PeripheralLink] = [:]
    private var wantsScan = false

    init(queue: DispatchQueue, deliver: @escaping (TransportEvent) -> Void, isClient: @escaping (UUID) -> Bool) {
        self.deliver = deliver
        self.isClient = isClient
        super.init()
        manager = CBCentralManager(delegate: self, queue: queue)
    }

    func send(_ request: TransportRequest) {
        switch request {
        case .scan(let isOn):
            wantsScan = isOn
            updateScan()
        case .connect(let device):
            connect(device)
        case .disconnect(let device):
            disconnect(device)
        case .perform(let device, let operation):
            guard let link = links[device] else {
                deliver(.completed(device, operation, succeeded: false))
                return
            }
            link.perform(operation)
        }
    }

    /// Nil while the radio is not on, when CoreBluetooth ignores every request.
    private var poweredManager: CBCentralManager? {
        manager?.state == .poweredOn ? manager : nil
    }

    // MARK: Links

    private func connect(_ device: DeviceID) {
        guard let manager = poweredManager,
            let identifier = UUID(uuidString: device.rawValue),
            let peripheral = manager.retrievePeripherals(withIdentifiers: [identifier]).first
        else {
            deliver(.disconnected(device))
            return
        }
        links[device] = PeripheralLink(peripheral, deliver: deliver)
        manager.connect(peripheral, options: nil)
    }

    private func disconnect(_ device: DeviceID) {
        guard let peripheral = links[device]?.peripheral else {
            deliver(.disconnected(device))
            return
        }
        let wasConnected = peripheral.state == .connected
        manager?.cancelPeripheralConnection(peripheral)
        // A cancelled attempt gets no callback.
        if !wasConnected {
            lose(device)
        }
    }

    private func lose(_ device: DeviceID) {
        guard links.removeValue(forKey: device) != nil else { return }
        deliver(.disconnected(device))
    }

    // MARK: Scanning

    private func updateScan() {
        guard let manager = poweredManager else { return }
        guard wantsScan else {
            manager.stopScan()
            return
        }
        manager.scanForPeripherals(withServices: nil, options: [CBCentralManagerScanOptionAllowDuplicatesKey: true])
        // A device that another app on this computer holds does not advertise.
        for sensor in SensorProtocol.all {
            let service = CBUUID(string: sensor.advertises.full)
            for held in manager.retrieveConnectedPeripherals(withServices: [service]) {
                announce(held, name: held.name, signal: nil, services: [service])
            }
        }
    }

    private func announce(_ peripheral: CBPeripheral, name: String?, signal: Int?, services: [CBUUID]) {
        guard !isClient(peripheral.identifier) else { return }
        let advertisement = Advertisement(
            device: peripheral.deviceID,
            name: name,
            signal: signal,
            services: Set(services.map(\.gattID)),
            mayChangeAddress: peripheral.isPhone
        )
        deliver(.seen(advertisement))
    }

    // MARK: CBCentralManagerDelegate

    func centralManagerDidUpdateState(_ central: CBCentralManager) {
        let state = central.state.radioState
        deliver(.radio(state))
        if state == .ready {
            updateScan()
            return
        }
        for device in links.keys {
            lose(device)
        }
    }

    func centralManager(
        _ central: CBCentralManager,
        didDiscover peripheral: CBPeripheral,
        advertisementData: [String: Any],
        rssi: NSNumber
    ) {
        let services = advertisementData[CBAdvertisementDataServiceUUIDsKey] as? [CBUUID]
        let advertisedName = advertisementData[CBAdvertisementDataLocalNameKey] as? String
        // Real strengths are negative, and 127 means "unknown".
        let signal = rssi.intValue < 0 ? rssi.intValue : nil
        announce(peripheral, name: advertisedName ?? peripheral.name, signal: signal, services: services ?? [])
    }

    func centralManager(_ central: CBCentralManager, didConnect peripheral: CBPeripheral) {
        deliver(.discovering(peripheral.deviceID))
        links[peripheral.deviceID]?.discover()
    }

    func centralManager(_ central: CBCentralManager, didFailToConnect peripheral: CBPeripheral, error: (any Error)?) {
        if let error {
            deliver(.failed(peripheral.deviceID, reason: error.localizedDescription))
        }
        lose(peripheral.deviceID)
    }

    func centralManager(
        _ central: CBCentralManager,
        didDisconnectPeripheral peripheral: CBPeripheral,
        error: (any Error)?
    ) {
        lose(peripheral.deviceID)
    }
}
