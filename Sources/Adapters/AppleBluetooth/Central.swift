import CoreBluetooth
import Foundation
import Sensors

/// Scans and connects.
final class Central: NSObject, CBCentralManagerDelegate {
    private let deliver: (TransportEvent) -> Void
    private var manager: CBCentralManager?
    /// CoreBluetooth drops an attempt to connect unless the peripheral is held.
    private var links: [DeviceID: PeripheralLink] = [:]
    private var wantsScan = false

    init(queue: DispatchQueue, deliver: @escaping (TransportEvent) -> Void) {
        self.deliver = deliver
        super.init()
        manager = CBCentralManager(delegate: self, queue: queue)
    }

    func send(_ request: TransportRequest) {
        switch request {
        case .scan(let isOn):
            wantsScan = isOn
            updateScan()
        case .connect(let id):
            guard let manager, manager.state == .poweredOn, let identifier = UUID(uuidString: id.rawValue),
                let peripheral = manager.retrievePeripherals(withIdentifiers: [identifier]).first
            else { return deliver(.disconnected(id)) }
            links[id] = PeripheralLink(peripheral, deliver: deliver)
            manager.connect(peripheral, options: nil)
        case .disconnect(let id):
            guard let peripheral = links[id]?.peripheral else { return deliver(.disconnected(id)) }
            let wasConnected = peripheral.state == .connected
            manager?.cancelPeripheralConnection(peripheral)
            // A cancelled attempt gets no callback.
            if !wasConnected { lose(id) }
        case .perform(let id, let operation):
            if links[id]?.perform(operation) != true { deliver(.completed(id, operation, succeeded: false)) }
        }
    }

    func centralManagerDidUpdateState(_ central: CBCentralManager) {
        let state: RadioState =
            switch central.state {
            case .poweredOn: .ready
            case .poweredOff: .unavailable(advice: "Bluetooth is switched off. Switch it on in System Settings.")
            case .unsupported: .unavailable(advice: "This computer has no Bluetooth Low Energy.")
            case .unauthorized:
                .unavailable(
                    advice: """
                        paincave may not use Bluetooth. In System Settings, under Privacy & Security and Bluetooth, \
                        allow the terminal that starts it.
                        """)
            default: .starting
            }
        deliver(.radio(state))
        if state == .ready { updateScan() } else { for id in links.keys { lose(id) } }
    }

    func centralManager(
        _ central: CBCentralManager, didDiscover peripheral: CBPeripheral, advertisementData: [String: Any],
        rssi: NSNumber
    ) {
        let services = advertisementData[CBAdvertisementDataServiceUUIDsKey] as? [CBUUID] ?? []
        let name = advertisementData[CBAdvertisementDataLocalNameKey] as? String ?? peripheral.name
        // 127 means "unknown".
        announce(peripheral, name: name, signal: rssi.intValue < 0 ? rssi.intValue : nil, services: services)
    }

    func centralManager(_ central: CBCentralManager, didConnect peripheral: CBPeripheral) {
        links[peripheral.deviceID]?.discover()
    }

    func centralManager(_ central: CBCentralManager, didFailToConnect peripheral: CBPeripheral, error: (any Error)?) {
        lose(peripheral.deviceID)
    }

    func centralManager(
        _ central: CBCentralManager, didDisconnectPeripheral peripheral: CBPeripheral, error: (any Error)?
    ) {
        lose(peripheral.deviceID)
    }

    private func lose(_ id: DeviceID) { if links.removeValue(forKey: id) != nil { deliver(.disconnected(id)) } }

    private func updateScan() {
        guard let manager, manager.state == .poweredOn else { return }
        guard wantsScan else { return manager.stopScan() }
        manager.scanForPeripherals(withServices: nil, options: [CBCentralManagerScanOptionAllowDuplicatesKey: true])
        // A device that another app on this computer holds does not advertise.
        for service in SensorProtocol.all.map({ CBUUID(string: $0.advertises.full) }) {
            for held in manager.retrieveConnectedPeripherals(withServices: [service]) {
                announce(held, name: held.name, signal: nil, services: [service])
            }
        }
    }

    /// Apple hides addresses, so only the system's name for a device shows that it is a phone.
    private func announce(_ peripheral: CBPeripheral, name: String?, signal: Int?, services: [CBUUID]) {
        let isPhone = ["iPhone", "iPad"].contains { peripheral.name?.contains($0) == true }
        deliver(
            .seen(
                Advertisement(
                    device: peripheral.deviceID, name: name, signal: signal,
                    services: Set(services.map { GATTID($0.uuidString) }), mayChangeAddress: isPhone)))
    }
}
