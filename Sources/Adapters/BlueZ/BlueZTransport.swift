import Dispatch
import Sensors

/// Bluetooth on Linux. It keeps looking for BlueZ and an adapter, so either may arrive after the hub has started.
public final class BlueZTransport: Transport, @unchecked Sendable {
    private static let secondsBetweenPolls = 2.0

    private let queue = DispatchQueue(label: "bluez", qos: .userInteractive)
    // Touched only on `queue`.
    private var session: BlueZSession?
    private var timer: (any DispatchSourceTimer)?

    public init() {}

    public func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        queue.async { [self] in
            session = BlueZSession(queue: queue, deliver: deliver)
            startPolling()
        }
    }

    public func send(_ request: TransportRequest) {
        queue.async { [self] in
            session?.send(request)
        }
    }

    private func startPolling() {
        let timer = DispatchSource.makeTimerSource(queue: queue)
        timer.schedule(deadline: .now(), repeating: Self.secondsBetweenPolls)
        timer.setEventHandler { [weak self] in
            self?.session?.poll()
        }
        timer.resume()
        self.timer = timer
    }
}
