import ByteCoding
import Sensors
import Synchronization

/// A broadcaster whose clients do what a test tells them to. It keeps what it is asked.
final class ScriptedBroadcaster: Broadcaster {
    private let received = Mutex<[BroadcastRequest]>([])
    private let deliver = Mutex<(@Sendable (BroadcastEvent) -> Void)?>(nil)

    var requests: [BroadcastRequest] { received.withLock { $0 } }
    var isStarted: Bool { deliver.withLock { $0 != nil } }

    func start(deliver: @escaping @Sendable (BroadcastEvent) -> Void) {
        self.deliver.withLock { $0 = deliver }
    }

    func send(_ request: BroadcastRequest) {
        received.withLock { $0.append(request) }
    }

    func stop() {}

    func say(_ event: BroadcastEvent) {
        let deliver = deliver.withLock { $0 }
        deliver?(event)
    }

    /// It connects to the first outlet, and takes the power.
    func connect(_ name: String, address: String? = nil) {
        say(.state(outlet: 0, .open(OutletListing(outlet: 0))))
        say(.joined(outlet: 0, BroadcastClient(id: BroadcastClient.ID(name), address: address ?? name, name: name)))
        say(.subscribed(outlet: 0, [.cyclingPowerMeasurement]))
    }

    func disconnect(_ name: String) {
        say(.left(outlet: 0, BroadcastClient.ID(name)))
    }

    func command(_ hex: String, from name: String) {
        say(.wrote(outlet: 0, BroadcastClient.ID(name), .fitnessMachineControlPoint, [UInt8](hex: hex) ?? []))
    }

    /// The watts that go out to watches while `action` runs.
    func watts(outlet: Int = 0, during action: () throws -> Void) rethrows -> [Int] {
        let countBefore = requests.count
        try action()
        return requests.dropFirst(countBefore).compactMap { request in
            guard case .notify(outlet, .cyclingPowerMeasurement, let bytes) = request else { return nil }
            return Int(bytes[2]) + Int(bytes[3]) << 8
        }
    }
}
