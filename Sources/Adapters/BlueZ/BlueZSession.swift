import Dispatch
import Sensors

/// Translates between transport requests and BlueZ's objects and signals.
final class BlueZSession {
    private struct Link {
        let path: String
        /// Nil until BlueZ has resolved the device's services.
        var characteristics: [GATTID: String]?
    }

    private static let pollsBetweenScanRestarts = 5

    private let queue: DispatchQueue
    private let deliver: (TransportEvent) -> Void
    private var bus: SystemBus?
    private var tree: ObjectTree?
    private var radio = RadioState.starting
    private var links: [DeviceID: Link] = [:]
    private var notifying: [String: (device: DeviceID, characteristic: GATTID)] = [:]
    private var wantsScan = false
    private var polls = 0

    init(queue: DispatchQueue, deliver: @escaping (TransportEvent) -> Void) {
        self.queue = queue
        self.deliver = deliver
    }

    func poll() {
        bus?.process()
        if bus?.isOpen != true {
            forgetBlueZ()
            bus = SystemBus(queue: queue)
            bus?.onSignal = { [weak self] in self?.handle(signal: $0, path: $1, arguments: $2) }
        }
        guard bus != nil else { return report(.unavailable(advice: Advice.noBlueZ)) }
        guard tree != nil else { return listObjects() }
        polls += 1
        // BlueZ mentions a device again only when its signal changes. A new scan shows who is still there.
        if wantsScan, polls.isMultiple(of: Self.pollsBetweenScanRestarts) { updateScan() }
    }

    func send(_ request: TransportRequest) {
        switch request {
        case .scan(let isOn):
            (wantsScan, polls) = (isOn, 0)
            updateScan()
        case .connect(let id): connect(id)
        case .disconnect(let id):
            guard let path = links[id]?.path ?? tree?.path(of: id), let bus else { return deliver(.disconnected(id)) }
            forget(id)
            bus.call(path, ObjectTree.device, "Disconnect") { [weak self] _ in
                if self?.links[id] == nil { self?.deliver(.disconnected(id)) }
            }
        case .perform(let id, let operation): perform(operation, on: id)
        }
    }

    private func listObjects() {
        bus?.call("/", "org.freedesktop.DBus.ObjectManager", "GetManagedObjects") { [weak self] reply in
            guard let self else { return }
            switch reply {
            case .failure(let error):
                report(.unavailable(advice: error.name == "AccessDenied" ? Advice.noPermission : Advice.noBlueZ))
            case .success(let arguments):
                tree = ObjectTree()
                for (path, interfaces) in arguments.first?.dictionary ?? [:] { add(interfaces, at: path) }
                checkAdapter()
            }
        }
    }

    private func forgetBlueZ() {
        tree = nil
        for id in links.keys { lose(id) }
    }

    private func report(_ state: RadioState) {
        guard state != radio else { return }
        radio = state
        deliver(.radio(state))
        if state == .ready { updateScan() } else { for id in links.keys { lose(id) } }
    }

    private func checkAdapter() {
        guard let tree else { return }
        let advice = tree.paths(of: ObjectTree.adapter).isEmpty ? Advice.noAdapter : Advice.switchedOff
        report(tree.poweredAdapter == nil ? .unavailable(advice: advice) : .ready)
    }

    private func updateScan() {
        guard let adapter = tree?.poweredAdapter else { return }
        bus?.call(adapter, ObjectTree.adapter, "StopDiscovery") { [weak self] _ in
            guard let self, wantsScan, let tree else { return }
            // No filter by service: some consoles list none.
            bus?.call(adapter, ObjectTree.adapter, "SetDiscoveryFilter", [.dictionary(["Transport": .string("le")])])
            bus?.call(adapter, ObjectTree.adapter, "StartDiscovery")
            // A device that is still connected after a crash does not advertise.
            for path in tree.paths(of: ObjectTree.device) { announce(path) }
        }
    }

    private func announce(_ path: String) {
        if let advertisement = tree?.advertisement(ofDeviceAt: path) { deliver(.seen(advertisement)) }
    }

    private func connect(_ id: DeviceID) {
        guard let path = tree?.path(of: id), let bus else { return deliver(.disconnected(id)) }
        links[id] = Link(path: path)
        bus.call(path, ObjectTree.device, "Connect") { [weak self] reply in
            guard let self, links[id]?.characteristics == nil else { return }
            if case .failure(let error) = reply, tree?[path, ObjectTree.device]?["Connected"] != .bool(true),
                error.name != "InProgress"
            {
                return lose(id)
            }
            finishConnecting(id)
        }
    }

    private func finishConnecting(_ id: DeviceID) {
        guard let link = links[id], link.characteristics == nil, let tree,
            tree[link.path, ObjectTree.device]?["ServicesResolved"] == .bool(true)
        else { return }
        let characteristics = tree.characteristics(under: link.path)
        links[id]?.characteristics = characteristics
        for (characteristic, path) in characteristics { notifying[path] = (id, characteristic) }
        deliver(.connected(id, characteristics: Set(characteristics.keys)))
    }

    private func forget(_ id: DeviceID) {
        for path in (links[id]?.characteristics ?? [:]).values { notifying[path] = nil }
        links[id] = nil
    }

    private func lose(_ id: DeviceID) {
        guard links[id] != nil else { return }
        forget(id)
        deliver(.disconnected(id))
    }

    private func perform(_ operation: GATTOperation, on id: DeviceID) {
        guard let path = links[id]?.characteristics?[operation.characteristic], let bus else {
            return deliver(.completed(id, operation, succeeded: false))
        }
        let finish: (SystemBus.Reply) -> Void = { [deliver] reply in
            let arguments = try? reply.get()
            if let bytes = arguments?.first?.bytes { deliver(.packet(id, operation.characteristic, bytes)) }
            deliver(.completed(id, operation, succeeded: arguments != nil))
        }
        let interface = ObjectTree.characteristic
        switch operation {
        case .subscribe: bus.call(path, interface, "StartNotify", then: finish)
        case .read: bus.call(path, interface, "ReadValue", [.dictionary([:])], then: finish)
        case .write(_, let bytes):
            let type = tree?[path, interface]?["Flags"]?.strings.contains("write") == true ? "request" : "command"
            bus.call(
                path, interface, "WriteValue", [.bytes(bytes), .dictionary(["type": .string(type)])], then: finish)
        }
    }

    private func handle(signal member: String, path: String, arguments: [BusValue]) {
        guard let subject = arguments.first?.string, arguments.count >= 2 else { return }
        switch member {
        case "PropertiesChanged":
            let changes = arguments[1].dictionary
            if let bytes = changes["Value"]?.bytes {
                if let (device, characteristic) = notifying[path] { deliver(.packet(device, characteristic, bytes)) }
                return
            }
            tree?.update(path, subject, with: changes, removing: arguments.last?.strings ?? [])
            changed(changes, of: subject, at: path)
        case "InterfacesAdded":
            add(arguments[1], at: subject)
            for (interface, properties) in arguments[1].dictionary {
                changed(properties.dictionary, of: interface, at: subject)
            }
        case "InterfacesRemoved":
            if arguments[1].strings.contains(ObjectTree.device), let id = tree?.id(ofDeviceAt: subject) { lose(id) }
            tree?.remove(subject, interfaces: arguments[1].strings)
            checkAdapter()
        case "NameOwnerChanged":
            forgetBlueZ()
            report(.unavailable(advice: Advice.noBlueZ))
        default: break
        }
    }

    private func add(_ interfaces: BusValue, at path: String) {
        for (interface, properties) in interfaces.dictionary {
            tree?.update(path, interface, with: properties.dictionary)
        }
    }

    private func changed(_ changes: [String: BusValue], of interface: String, at path: String) {
        if interface == ObjectTree.adapter { return checkAdapter() }
        guard interface == ObjectTree.device, let id = tree?.id(ofDeviceAt: path) else { return }
        if ["RSSI", "Name", "UUIDs"].contains(where: { changes[$0] != nil }) { announce(path) }
        guard links[id]?.path == path else { return }
        if changes["Connected"] == .bool(false) { lose(id) } else { finishConnecting(id) }
    }
}
