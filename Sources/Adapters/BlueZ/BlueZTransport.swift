import Dispatch
import Sensors
import Sockets

/// Bluetooth on Linux. It keeps looking for BlueZ and an adapter, so either may arrive after the hub has started.
public final class BlueZTransport: Transport, @unchecked Sendable {
    private static let secondsBetweenPolls = 2.0

    fileprivate let queue = DispatchQueue(label: "bluez", qos: .userInteractive)
    // Touched only on `queue`.
    fileprivate var session: BlueZSession?
    private var timer: (any DispatchSourceTimer)?

    public init() {}

    /// The same radio as a sensor. This transport never reports its clients as devices.
    public var broadcaster: any Broadcaster { BlueZBroadcaster(radio: self) }

    public func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        queue.async { [self] in
            startedSession().startReporting(to: deliver)
        }
    }

    public func send(_ request: TransportRequest) {
        queue.async { [self] in
            session?.send(request)
        }
    }

    fileprivate func startedSession() -> BlueZSession {
        if let session {
            return session
        }
        let new = BlueZSession(queue: queue)
        session = new
        timer = queue.timer(everySeconds: Self.secondsBetweenPolls) { [weak new] in new?.poll() }
        return new
    }
}

private struct BlueZBroadcaster: Broadcaster {
    let radio: BlueZTransport

    func start(deliver: @escaping @Sendable (BroadcastEvent) -> Void) {
        radio.queue.async {
            let session = radio.startedSession()
            session.peripheral = BlueZPeripheral(session: session, deliver: deliver)
        }
    }

    func send(_ request: BroadcastRequest) {
        radio.queue.async {
            radio.session?.peripheral?.send(request)
        }
    }

    func stop() {
        radio.queue.sync {
            radio.session?.peripheral?.closeAll()
        }
    }
}
