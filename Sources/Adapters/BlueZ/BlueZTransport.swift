import Dispatch
import Sensors

/// Bluetooth on Linux. It keeps looking for BlueZ and an adapter, so either may arrive after the hub has started.
public final class BlueZTransport: Transport, @unchecked Sendable {
    private let queue = DispatchQueue(label: "bluez", qos: .userInteractive)
    // Touched only on `queue`.
    private var session: BlueZSession?
    private var timer: (any DispatchSourceTimer)?

    public init() {}

    public func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        queue.async { [self] in
            session = BlueZSession(queue: queue, deliver: deliver)
            timer = DispatchSource.makeTimerSource(queue: queue)
            timer?.schedule(deadline: .now(), repeating: 2)
            timer?.setEventHandler { [weak self] in self?.session?.poll() }
            timer?.resume()
        }
    }

    public func send(_ request: TransportRequest) { queue.async { [self] in session?.send(request) } }
}

enum Advice {
    static let noBlueZ = """
        Bluetooth is not running on this computer. Install it with "sudo apt install bluez", and start it with \
        "sudo systemctl start bluetooth".
        """
    static let noPermission = """
        This user may not use Bluetooth. Run "sudo usermod -aG bluetooth $USER", then log out and in again.
        """
    static let noAdapter = "This computer has no Bluetooth adapter. Plug in a USB one that has Bluetooth 4.0 or later."
    static let switchedOff = """
        Bluetooth is switched off. Switch it on in the system's settings, or with \
        "rfkill unblock bluetooth; bluetoothctl power on".
        """
}
