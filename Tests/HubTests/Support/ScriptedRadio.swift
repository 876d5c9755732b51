import Sensors
import Synchronization

/// A transport that says what a test tells it to, and keeps what it is asked.
final class ScriptedRadio: Transport {
    private let received = Mutex<[TransportRequest]>([])
    private let deliver = Mutex<(@Sendable (TransportEvent) -> Void)?>(nil)

    var requests: [TransportRequest] { received.withLock { $0 } }

    func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        self.deliver.withLock { $0 = deliver }
    }

    func send(_ request: TransportRequest) {
        received.withLock { $0.append(request) }
    }

    func say(_ event: TransportEvent) {
        let deliver = deliver.withLock { $0 }
        deliver?(event)
    }

    func advertise(_ id: DeviceID, service: GATTID) {
        say(.seen(Advertisement(device: id, name: id.rawValue, signal: -50, services: [service])))
    }
}

/// The same for trainers on the network.
struct ScriptedNetwork: NetworkTransport {
    let radio = ScriptedRadio()

    func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        radio.start(deliver: deliver)
    }

    func send(_ request: TransportRequest) {
        radio.send(request)
    }

    func device(at address: NetworkAddress) -> Advertisement {
        Advertisement(
            device: DeviceID(rawValue: address.description), name: address.host, signal: nil, services: ["1826"])
    }

    func expect(_ devices: Set<DeviceID>) {}
}
