import Dispatch
import Sensors

/// Bluetooth on macOS and iOS.
public final class AppleTransport: Transport, @unchecked Sendable {
    private let queue = DispatchQueue(label: "corebluetooth", qos: .userInteractive)
    // Touched only on `queue`.
    private var central: Central?

    public init() {}

    public func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        queue.async { [self] in
            central = Central(queue: queue, deliver: deliver)
        }
    }

    public func send(_ request: TransportRequest) {
        queue.async { [self] in
            central?.send(request)
        }
    }
}
