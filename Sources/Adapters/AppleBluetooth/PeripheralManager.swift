import CoreBluetooth
import Foundation
import Sensors

/// The hub as a sensor. There is one radio, and so one outlet.
///
/// CoreBluetooth does not tell of connections, so a client has left when its last subscription ends.
final class PeripheralManager: NSObject, CBPeripheralManagerDelegate {
    private struct Client {
        let central: CBCentral
        var subscriptions: Set<GATTID> = []
    }

    private struct Update {
        let characteristic: GATTID
        let bytes: [UInt8]
        /// Nil is every subscriber.
        let central: CBCentral?
    }

    private static let outlet = 0
    private static let mostUpdatesWaiting = 32

    private let deliver: (BroadcastEvent) -> Void
    private var manager: CBPeripheralManager?
    /// Empty while the outlet is closed.
    private var services: [GATTService] = []
    private var characteristics: [GATTID: CBMutableCharacteristic] = [:]
    private var clients: [BroadcastClient.ID: Client] = [:]
    private var waiting: [Update] = []
    /// Of a service that could not be added.
    private var failure: (any Error)?

    init(queue: DispatchQueue, deliver: @escaping (BroadcastEvent) -> Void) {
        self.deliver = deliver
        super.init()
        manager = CBPeripheralManager(delegate: self, queue: queue)
    }

    func hasClient(_ identifier: UUID) -> Bool {
        clients[BroadcastClient.ID(identifier.uuidString)] != nil
    }

    func send(_ request: BroadcastRequest) {
        switch request {
        case .open(_, let offered, _):
            offer(offered)
        case .close:
            offer([])
        case .useAdapters:
            break
        case .notify(_, let characteristic, let bytes):
            services.setValue(bytes, of: characteristic)
            // Watts that are still waiting have become old.
            waiting.removeAll { $0.characteristic == characteristic }
            queue(Update(characteristic: characteristic, bytes: bytes, central: nil))
        case .answer(_, let id, let characteristic, let bytes):
            guard let client = clients[id] else { return }
            queue(Update(characteristic: characteristic, bytes: bytes, central: client.central))
        }
    }

    // MARK: Services

    private func offer(_ offered: [GATTService]) {
        services = offered
        characteristics = [:]
        waiting = []
        failure = nil
        for id in clients.keys {
            remove(id)
        }
        guard let manager else { return }
        if case .unavailable(let advice) = manager.state.radioState {
            deliver(.state(outlet: Self.outlet, .unavailable(advice: advice)))
        }
        guard manager.state == .poweredOn else { return }

        manager.stopAdvertising()
        manager.removeAllServices()
        guard !services.isEmpty else { return }
        for service in services {
            manager.add(makeService(service))
        }
        // Apple lets an app advertise nothing else.
        manager.startAdvertising([
            CBAdvertisementDataLocalNameKey: OutletListing(outlet: Self.outlet).name,
            CBAdvertisementDataServiceUUIDsKey: services.map { CBUUID(string: $0.id.short) },
        ])
    }

    private func makeService(_ service: GATTService) -> CBMutableService {
        let made = CBMutableService(type: CBUUID(string: service.id.short), primary: true)
        for characteristic in service.characteristics {
            characteristics[characteristic.id] = CBMutableCharacteristic(
                type: CBUUID(string: characteristic.id.short),
                properties: CBCharacteristicProperties(characteristic.access.map(\.property)),
                value: nil,
                permissions: characteristic.access.contains(.write) ? .writeable : .readable
            )
        }
        made.characteristics = service.characteristics.compactMap { characteristics[$0.id] }
        return made
    }

    // MARK: Updates

    private func queue(_ update: Update) {
        guard !clients.isEmpty else { return }
        waiting = waiting.suffix(Self.mostUpdatesWaiting) + [update]
        sendWaitingUpdates()
    }

    /// Until CoreBluetooth's own queue is full.
    private func sendWaitingUpdates() {
        while let update = waiting.first, let manager {
            if let characteristic = characteristics[update.characteristic] {
                let centrals = update.central.map { [$0] }
                guard manager.updateValue(Data(update.bytes), for: characteristic, onSubscribedCentrals: centrals)
                else {
                    return
                }
            }
            waiting.removeFirst()
        }
    }

    // MARK: Clients

    private func admit(_ central: CBCentral) {
        let id = central.clientID
        guard clients[id] == nil else { return }
        clients[id] = Client(central: central)
        deliver(.joined(outlet: Self.outlet, BroadcastClient(id: id, address: id.rawValue, name: "A Bluetooth device")))
    }

    private func remove(_ id: BroadcastClient.ID) {
        clients[id] = nil
        deliver(.left(outlet: Self.outlet, id))
        reportSubscriptions()
    }

    private func reportSubscriptions() {
        deliver(.subscribed(outlet: Self.outlet, Set(clients.values.flatMap(\.subscriptions))))
    }

    // MARK: CBPeripheralManagerDelegate

    /// A radio that has been off has forgotten the services.
    func peripheralManagerDidUpdateState(_ peripheral: CBPeripheralManager) {
        offer(services)
    }

    func peripheralManager(_ peripheral: CBPeripheralManager, didAdd service: CBService, error: (any Error)?) {
        guard let error else { return }
        failure = error
        deliver(.state(outlet: Self.outlet, .unavailable(advice: error.localizedDescription)))
    }

    func peripheralManagerDidStartAdvertising(_ peripheral: CBPeripheralManager, error: (any Error)?) {
        let failed = (failure ?? error).map { OutletState.unavailable(advice: $0.localizedDescription) }
        deliver(.state(outlet: Self.outlet, failed ?? .open(OutletListing(outlet: Self.outlet))))
    }

    func peripheralManagerIsReady(toUpdateSubscribers peripheral: CBPeripheralManager) {
        sendWaitingUpdates()
    }

    func peripheralManager(
        _ peripheral: CBPeripheralManager,
        central: CBCentral,
        didSubscribeTo characteristic: CBCharacteristic
    ) {
        admit(central)
        clients[central.clientID]?.subscriptions.insert(characteristic.uuid.gattID)
        reportSubscriptions()
    }

    func peripheralManager(
        _ peripheral: CBPeripheralManager,
        central: CBCentral,
        didUnsubscribeFrom characteristic: CBCharacteristic
    ) {
        let id = central.clientID
        clients[id]?.subscriptions.remove(characteristic.uuid.gattID)
        if clients[id]?.subscriptions.isEmpty == true {
            remove(id)
        } else {
            reportSubscriptions()
        }
    }

    func peripheralManager(_ peripheral: CBPeripheralManager, didReceiveRead request: CBATTRequest) {
        let value = services[characteristic: request.characteristic.uuid.gattID]?.value ?? []
        request.value = Data(value.dropFirst(request.offset))
        peripheral.respond(to: request, withResult: .success)
    }

    /// Apple wants one answer for them all, given to the first.
    func peripheralManager(_ peripheral: CBPeripheralManager, didReceiveWrite requests: [CBATTRequest]) {
        guard let first = requests.first else { return }
        peripheral.respond(to: first, withResult: .success)
        for request in requests {
            admit(request.central)
            let bytes = Array(request.value ?? Data())
            deliver(.wrote(outlet: Self.outlet, request.central.clientID, request.characteristic.uuid.gattID, bytes))
        }
    }
}
