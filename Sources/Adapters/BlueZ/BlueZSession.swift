import DBus
import Dispatch
import Sensors

/// Translates between transport requests and BlueZ's objects and signals.
final class BlueZSession {
    private static let pollsBetweenScanRestarts = 5
    private static let advertisedProperties = [Property.signalStrength, Property.name, Property.serviceUUIDs]

    /// Nil until the hub is to be a sensor too.
    var peripheral: BlueZPeripheral?
    private(set) var bus: SystemBus?
    /// Nil until BlueZ has listed its objects.
    private(set) var tree: ObjectTree?
    private(set) var radio = RadioState.starting

    private let queue: DispatchQueue
    private var deliver: (TransportEvent) -> Void = { _ in }
    /// The paths of the devices that have connected to us while we were a sensor, oldest first.
    private var incoming: [String] = []
    private var links = ObjectPathTable()
    private var devicesWithChangedServices: Set<DeviceID> = []
    private var wantsScan = false
    private var polls = 0

    init(queue: DispatchQueue) {
        self.queue = queue
    }

    func startReporting(to deliver: @escaping (TransportEvent) -> Void) {
        self.deliver = deliver
        if radio != .starting {
            deliver(.radio(radio))
        }
    }

    /// Looks again for whatever is missing: the bus, BlueZ, or news of devices.
    func poll() {
        bus?.process()
        if bus?.isOpen != true {
            reopenBus()
        }
        guard bus != nil else {
            report(.unavailable(advice: Advice.noBlueZ))
            return
        }
        guard tree != nil else {
            listObjects()
            return
        }
        takeUpChangedServices()
        peripheral?.followBlueZ(retrying: true)
        polls += 1
        // BlueZ mentions a device again only when its signal changes. A new scan shows who is still there.
        if wantsScan, polls.isMultiple(of: Self.pollsBetweenScanRestarts) {
            updateScan()
        }
    }

    func send(_ request: TransportRequest) {
        switch request {
        case .scan(let isOn):
            wantsScan = isOn
            polls = 0
            updateScan()
        case .connect(let device):
            connect(device)
        case .disconnect(let device):
            disconnect(device)
        case .perform(let device, let operation):
            perform(operation, on: device)
        }
    }

    // MARK: The radio

    private func reopenBus() {
        forgetBlueZ()
        if radio == .ready {
            report(.unavailable(advice: Advice.noBlueZ))
        }
        bus = SystemBus(service: "org.bluez", startsService: true, queue: queue) { [weak self] signal in
            guard let signal = BlueZSignal(signal) else { return }
            self?.handle(signal)
        }
        bus?.export(under: ExportedSensor.root) { [weak self] call in
            self?.peripheral?.answer(call)
        }
    }

    private func forgetBlueZ() {
        tree = nil
        incoming = []
        loseAllLinks()
    }

    private func listObjects() {
        bus?.call(.listObjects) { [weak self] reply in
            guard let self else { return }
            switch reply {
            case .failure(let error):
                let advice = error.isKind(of: .accessDenied) ? Advice.noPermission : Advice.noBlueZ
                report(.unavailable(advice: advice))
            case .success(let arguments):
                tree = ObjectTree(managedObjects: arguments.first?.dictionary ?? [:])
                checkAdapter()
            }
        }
    }

    private func checkAdapter() {
        guard let tree else { return }
        if tree.poweredAdapterPath != nil {
            report(.ready)
        } else if tree.paths(of: Interface.adapter).isEmpty {
            report(.unavailable(advice: Advice.noAdapter))
        } else {
            report(.unavailable(advice: Advice.switchedOff))
        }
    }

    private func report(_ state: RadioState) {
        defer { peripheral?.followBlueZ() }
        guard state != radio else { return }
        radio = state
        deliver(.radio(state))
        if state == .ready {
            updateScan()
        } else {
            loseAllLinks()
        }
    }

    // MARK: Scanning

    private func updateScan() {
        guard let adapter = tree?.poweredAdapterPath else { return }
        bus?.call(.stopDiscovery(adapter: adapter)) { [weak self] _ in
            guard let self, wantsScan, let tree else { return }
            bus?.call(.discoverOnlyLowEnergy(adapter: adapter))
            bus?.call(.startDiscovery(adapter: adapter))
            // A device that is still connected after a crash does not advertise.
            for path in tree.paths(of: Interface.device) {
                announceDevice(at: path)
            }
        }
    }

    private func announceDevice(at path: String) {
        guard !isClient(at: path), let advertisement = tree?.advertisement(ofDeviceAt: path) else { return }
        // One adapter hears what another sends for us.
        guard tree?.poweredAdapterPath(withAddress: advertisement.device.rawValue) == nil else { return }
        deliver(.seen(advertisement))
    }

    // MARK: Our own clients

    func isOwnLink(at path: String) -> Bool {
        links.devices.contains { links.path(of: $0) == path }
    }

    func latestIncomingDevice(on adapter: String) -> String? {
        incoming.last { $0.hasPrefix(adapter + "/") }
    }

    /// To BlueZ a watch that reads us is one more connected device. It must not be taken for a sensor.
    private func isClient(at path: String) -> Bool {
        guard !isOwnLink(at: path) else { return false }
        return incoming.contains(path) || peripheral?.hasClient(at: path) == true
    }

    private func noteConnection(_ isConnected: Bool, ofDeviceAt path: String) {
        incoming.removeAll { $0 == path }
        if isConnected, peripheral?.isOpen == true, !isOwnLink(at: path) {
            incoming.append(path)
        }
    }

    // MARK: Links

    private func connect(_ device: DeviceID) {
        guard let bus, let path = tree?.path(of: device) else {
            deliver(.disconnected(device))
            return
        }
        links.startConnecting(device, at: path)
        if tree?.hasChoiceOfBearer(deviceAt: path) == true {
            bus.call(.preferLowEnergy(device: path))
        }
        bus.call(.connect(device: path)) { [weak self] reply in
            guard let self, links.isConnecting(device) else { return }
            let isConnectedAnyway = tree?.isConnected(deviceAt: path) == true
            if case .failure(let error) = reply, !error.isKind(of: .inProgress), !isConnectedAnyway {
                deliver(.failed(device, reason: Advice.forFailedConnection(saying: error.message)))
                lose(device)
            } else {
                finishConnectingIfResolved(device)
            }
        }
    }

    private func finishConnectingIfResolved(_ device: DeviceID) {
        guard links.isConnecting(device), let path = links.path(of: device) else { return }
        guard let tree, tree.isConnected(deviceAt: path) else { return }
        guard tree.hasResolvedServices(deviceAt: path) else { return deliver(.discovering(device)) }
        let characteristicPaths = tree.characteristicPaths(ofDeviceAt: path)
        links.finishConnecting(device, characteristicPaths: characteristicPaths)
        deliver(.connected(device, characteristics: Set(characteristicPaths.keys)))
    }

    /// A phone stays connected while its relay app is closed and opened again, and only its services come and go.
    private func noteChangeOfCharacteristic(at path: String) {
        guard let device = links.connectedDevice(above: path) else { return }
        devicesWithChangedServices.insert(device)
    }

    /// BlueZ tells of each characteristic by itself, so this waits for the next poll.
    private func takeUpChangedServices() {
        for device in devicesWithChangedServices {
            guard let path = links.path(of: device), !links.isConnecting(device) else { continue }
            links.startConnecting(device, at: path)
            finishConnectingIfResolved(device)
        }
        devicesWithChangedServices = []
    }

    private func disconnect(_ device: DeviceID) {
        guard let bus, let path = links.path(of: device) ?? tree?.path(of: device) else {
            deliver(.disconnected(device))
            return
        }
        links.remove(device)
        bus.call(.disconnect(device: path)) { [weak self] _ in
            // A new attempt to connect may have begun meanwhile.
            guard let self, !links.contains(device) else { return }
            deliver(.disconnected(device))
        }
    }

    private func lose(_ device: DeviceID) {
        guard links.contains(device) else { return }
        links.remove(device)
        deliver(.disconnected(device))
    }

    private func loseAllLinks() {
        for device in links.devices {
            lose(device)
        }
    }

    private func perform(_ operation: GATTOperation, on device: DeviceID) {
        guard let bus, let path = links.path(of: operation.characteristic, on: device) else {
            deliver(.completed(device, operation, succeeded: false))
            return
        }
        bus.call(call(for: operation, at: path)) { [deliver] reply in
            guard case .success(let arguments) = reply else {
                deliver(.completed(device, operation, succeeded: false))
                return
            }
            if let bytes = arguments.first?.bytes {
                deliver(.packet(device, operation.characteristic, bytes))
            }
            deliver(.completed(device, operation, succeeded: true))
        }
    }

    private func call(for operation: GATTOperation, at path: String) -> BusCall {
        switch operation {
        case .subscribe:
            return .subscribe(characteristic: path)
        case .unsubscribe:
            return .unsubscribe(characteristic: path)
        case .read:
            return .read(characteristic: path)
        case .write(_, let bytes):
            let withResponse = tree?.respondsToWrites(characteristicAt: path) == true
            return .write(bytes, characteristic: path, withResponse: withResponse)
        }
    }

    // MARK: Signals

    private func handle(_ signal: BlueZSignal) {
        switch signal {
        case .value(let bytes, let path):
            guard let source = links.source(at: path) else { return }
            deliver(.packet(source.device, source.characteristic, bytes))
        case .propertiesChanged(let changes, let invalidated, let interface, let path):
            tree?.update(interface, at: path, with: changes, removing: invalidated)
            react(to: changes, of: interface, at: path)
        case .interfacesAdded(let interfaces, let path):
            tree?.add(interfaces, at: path)
            if interfaces[Interface.characteristic] != nil {
                noteChangeOfCharacteristic(at: path)
            }
            for (interface, properties) in interfaces {
                react(to: properties, of: interface, at: path)
            }
        case .interfacesRemoved(let interfaces, let path):
            if interfaces.contains(Interface.device), let device = tree?.id(ofDeviceAt: path) {
                lose(device)
            }
            if interfaces.contains(Interface.characteristic) {
                noteChangeOfCharacteristic(at: path)
            }
            tree?.remove(interfaces, at: path)
            checkAdapter()
        case .ownerChanged:
            forgetBlueZ()
            report(.unavailable(advice: Advice.noBlueZ))
        }
    }

    private func react(to changes: Properties, of interface: String, at path: String) {
        switch interface {
        case Interface.adapter: checkAdapter()
        case Interface.device: react(to: changes, ofDeviceAt: path)
        default: break
        }
    }

    private func react(to changes: Properties, ofDeviceAt path: String) {
        guard let device = tree?.id(ofDeviceAt: path) else { return }
        if case .bool(let isConnected) = changes[Property.connected] {
            noteConnection(isConnected, ofDeviceAt: path)
        }
        if changes[Property.connected] != nil || changes[Property.name] != nil {
            peripheral?.followBlueZ()
        }
        let hasAdvertised = Self.advertisedProperties.contains { changes[$0] != nil }
        if hasAdvertised {
            announceDevice(at: path)
        }
        guard links.path(of: device) == path else { return }
        if changes[Property.connected] == .bool(false) {
            lose(device)
        } else {
            finishConnectingIfResolved(device)
        }
    }
}
