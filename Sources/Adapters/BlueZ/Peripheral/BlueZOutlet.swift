import DBus
import Sensors

/// One adapter as a sensor: its registration with BlueZ, and BlueZ's calls on behalf of its clients.
final class BlueZOutlet {
    private enum Registration {
        case none
        case pending
        case done
        /// It is tried again at the next poll.
        case failed
    }

    private(set) var sensor: ExportedSensor
    private unowned let session: BlueZSession
    private let deliver: (BroadcastEvent) -> Void
    private var adapter: String?
    private var registration = Registration.none
    /// It rises with each attempt, so that a late answer to an earlier one is passed over.
    private var attempt = 0
    private var state = OutletState.starting
    /// By their object paths.
    private var clients: [String: BroadcastClient] = [:]
    /// Those of them that BlueZ has named in a read or a write. Any other may be headphones that connected just then.
    private var provenClients: Set<String> = []
    private var subscriptions: Set<GATTID> = []

    init(_ sensor: ExportedSensor, session: BlueZSession, deliver: @escaping (BroadcastEvent) -> Void) {
        self.sensor = sensor
        self.session = session
        self.deliver = deliver
    }

    func hasClient(at path: String) -> Bool {
        clients[path] != nil
    }

    // MARK: Registering

    func offer(on newAdapter: String, retrying: Bool) {
        if newAdapter != adapter || (retrying && registration == .failed) {
            unregister()
        }
        guard registration == .none else { return }

        adapter = newAdapter
        registration = .pending
        call(sensor.registerApplication(on: newAdapter)) { outlet in
            outlet.call(outlet.sensor.registerAdvertisement(on: newAdapter)) { $0.didRegister(on: newAdapter) }
        }
    }

    /// BlueZ or the adapter is gone.
    func lose(advice: String) {
        unregister()
        report(.unavailable(advice: advice))
    }

    /// BlueZ would keep the clients' links, with nothing on them.
    func close() {
        for path in provenClients where !session.isOwnLink(at: path) {
            session.bus?.call(.disconnect(device: path))
        }
        unregister()
    }

    private func unregister() {
        attempt += 1
        registration = .none
        if let adapter = adapter.take(), session.tree != nil {
            for call in sensor.unregister(from: adapter) {
                session.bus?.call(call)
            }
        }
        for path in clients.keys {
            removeClient(at: path)
        }
        if !subscriptions.isEmpty {
            setSubscriptions([])
        }
    }

    private func call(_ call: BusCall, then next: @escaping (BlueZOutlet) -> Void) {
        session.bus?.call(call) { [weak self, attempt] reply in
            guard let self, attempt == self.attempt else { return }
            guard case .failure(let error) = reply else { return next(self) }
            registration = .failed
            report(.unavailable(advice: Advice.forFailedAdvertising(saying: error.message)))
        }
    }

    private func didRegister(on adapter: String) {
        registration = .done
        var listing = OutletListing(outlet: sensor.outlet)
        listing.otherName = session.tree?.name(ofAdapterAt: adapter)
        report(.open(listing))
    }

    private func report(_ newState: OutletState) {
        guard newState != state else { return }
        state = newState
        deliver(.state(outlet: sensor.outlet, state))
    }

    // MARK: Clients

    /// BlueZ passes it to every subscriber.
    func notify(_ bytes: [UInt8], on characteristic: GATTID) {
        sensor.services.setValue(bytes, of: characteristic)
        guard subscriptions.contains(characteristic), let path = sensor.path(of: characteristic) else { return }
        let change: [BusValue] = [
            .string(Interface.characteristic), .dictionary([Property.value: .bytes(bytes)]), .list([]),
        ]
        session.bus?.emit("PropertiesChanged", of: Interface.properties, at: path, arguments: change)
    }

    /// Some have gone, and some have told their names.
    func reviewClients() {
        for path in clients.keys {
            if session.tree?.isConnected(deviceAt: path) == true {
                addClient(at: path)
            } else {
                removeClient(at: path)
            }
        }
    }

    /// Nil for a method that there is not.
    func answer(_ call: BusCall) -> [BusValue]? {
        switch call.method {
        case "GetManagedObjects":
            return [.objects(sensor.objects.filter { $0.key.hasPrefix(call.path) })]
        case "GetAll":
            let interface = call.arguments.first?.string ?? ""
            return sensor.objects[call.path]?[interface].map { [.dictionary($0)] }
        case "Release":
            registration = .failed
            return []
        default:
            return sensor.characteristic(at: call.path).flatMap { answer(call, on: $0) }
        }
    }

    private func answer(_ call: BusCall, on characteristic: GATTCharacteristic) -> [BusValue]? {
        let caller = call.arguments.last?.dictionary["device"]?.string
        switch call.method {
        case "ReadValue":
            caller.map(addProvenClient)
            return [.bytes(characteristic.value)]
        case "WriteValue":
            caller.map(addProvenClient)
            guard let client = caller.flatMap({ clients[$0] }), let bytes = call.arguments.first?.bytes else {
                return []
            }
            deliver(.wrote(outlet: sensor.outlet, client.id, characteristic.id, bytes))
            return []
        case "StartNotify":
            // BlueZ does not say who has subscribed. It is whoever came in last.
            adapter.flatMap(session.latestIncomingDevice).map(addClient)
            setSubscriptions(subscriptions.union([characteristic.id]))
            return []
        case "StopNotify":
            // It comes only when the last subscriber has gone.
            setSubscriptions(subscriptions.subtracting([characteristic.id]))
            return []
        case "Confirm":
            return []
        default:
            return nil
        }
    }

    private func addProvenClient(at path: String) {
        provenClients.insert(path)
        addClient(at: path)
    }

    private func addClient(at path: String) {
        guard let address = session.tree?.id(ofDeviceAt: path)?.rawValue else { return }
        let name = session.tree?.name(ofDeviceAt: path) ?? "A Bluetooth device"
        let client = BroadcastClient(id: BroadcastClient.ID(path), address: address, name: name)
        guard clients.updateValue(client, forKey: path) != client else { return }
        deliver(.joined(outlet: sensor.outlet, client))
    }

    private func removeClient(at path: String) {
        provenClients.remove(path)
        guard let client = clients.removeValue(forKey: path) else { return }
        deliver(.left(outlet: sensor.outlet, client.id))
    }

    private func setSubscriptions(_ new: Set<GATTID>) {
        subscriptions = new
        deliver(.subscribed(outlet: sensor.outlet, new))
    }
}
