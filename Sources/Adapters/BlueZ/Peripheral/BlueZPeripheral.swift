import DBus
import Quantities
import Sensors

/// The hub as a sensor, with one outlet on each adapter.
final class BlueZPeripheral {
    private unowned let session: BlueZSession
    private let deliver: (BroadcastEvent) -> Void
    private var outlets: [Int: BlueZOutlet] = [:]
    /// By outlet. Nil until the hub has answered our last report of them.
    private var adapterAddresses: [String]?
    private var reportedAddresses: [String] = []
    private var hasLookedForTraps = false

    init(session: BlueZSession, deliver: @escaping (BroadcastEvent) -> Void) {
        self.session = session
        self.deliver = deliver
    }

    var isOpen: Bool { !outlets.isEmpty }

    func hasClient(at path: String) -> Bool {
        outlets.values.contains { $0.hasClient(at: path) }
    }

    func send(_ request: BroadcastRequest) {
        switch request {
        case .open(let number, let services, _):
            guard outlets[number] == nil else { return }
            let sensor = ExportedSensor(outlet: number, services: services)
            outlets[number] = BlueZOutlet(sensor, session: session, deliver: deliver)
            followBlueZ()
        case .useAdapters(let addresses):
            adapterAddresses = addresses
            followBlueZ()
        case .close(let number):
            outlets.removeValue(forKey: number)?.close()
        case .notify(let number, let characteristic, let bytes), .answer(let number, _, let characteristic, let bytes):
            outlets[number]?.notify(bytes, on: characteristic)
        }
    }

    func closeAll() {
        for number in outlets.keys {
            send(.close(outlet: number))
        }
    }

    func answer(_ call: BusCall) -> [BusValue]? {
        let outlet = outlets.values.first { call.path.hasPrefix($0.sensor.path + "/") }
        return outlet?.answer(call)
    }

    /// Call it after each change of BlueZ's adapters or links, and now and then with `retrying`.
    func followBlueZ(retrying: Bool = false) {
        if case .unavailable(let advice) = session.radio {
            hasLookedForTraps = false
            for outlet in outlets.values {
                outlet.lose(advice: advice)
            }
            return
        }
        guard let tree = session.tree, isOpen else { return }

        lookForTraps()
        reportAdapters(in: tree)
        guard let adapterAddresses else { return }
        for (number, outlet) in outlets {
            guard let path = adapterAddresses[safe: number].flatMap(tree.poweredAdapterPath(withAddress:)) else {
                outlet.lose(advice: Advice.adapterGone)
                continue
            }
            outlet.offer(on: path, retrying: retrying)
            outlet.reviewClients()
        }
    }

    private func reportAdapters(in tree: ObjectTree) {
        let present = tree.poweredAdapterPaths.compactMap(tree.address(ofAdapterAt:))
        guard present != reportedAddresses else { return }
        reportedAddresses = present
        adapterAddresses = nil
        deliver(.adapters(present))
    }

    /// Once for each run of BlueZ, since a cure needs a restart.
    private func lookForTraps() {
        guard !hasLookedForTraps else { return }
        hasLookedForTraps = true
        deliver(.traps(BlueZSettings.ofRunningDaemon()?.traps ?? [:]))
    }
}
