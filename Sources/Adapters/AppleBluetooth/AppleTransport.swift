import Dispatch
import Sensors

/// Bluetooth on macOS and iOS.
public final class AppleTransport: Transport, @unchecked Sendable {
    fileprivate let queue = DispatchQueue(label: "corebluetooth", qos: .userInteractive)
    // Touched only on `queue`.
    private var central: Central?
    fileprivate var peripheral: PeripheralManager?

    public init() {}

    /// The same radio as a sensor. This transport never reports its clients as devices.
    public var broadcaster: any Broadcaster { AppleBroadcaster(radio: self) }

    public func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        queue.async { [self] in
            central = Central(queue: queue, deliver: deliver) { [weak self] identifier in
                self?.peripheral?.hasClient(identifier) ?? false
            }
        }
    }

    public func send(_ request: TransportRequest) {
        queue.async { [self] in
            central?.send(request)
        }
    }
}

private struct AppleBroadcaster: Broadcaster {
    let radio: AppleTransport

    func start(deliver: @escaping @Sendable (BroadcastEvent) -> Void) {
        radio.queue.async {
            radio.peripheral = PeripheralManager(queue: radio.queue, deliver: deliver)
        }
    }

    func send(_ request: BroadcastRequest) {
        radio.queue.async {
            radio.peripheral?.send(request)
        }
    }

    func stop() {
        radio.queue.sync {
            radio.peripheral?.send(.close(outlet: 0))
        }
    }
}
