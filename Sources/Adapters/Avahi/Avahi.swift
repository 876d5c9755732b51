import DBus
import Dispatch
import Seams
import Sockets

/// mDNS on Linux. It keeps looking for `avahi-daemon`, so that may start or restart at any time.
public final class Avahi: ServiceDirectory, @unchecked Sendable {
    static let service = "org.freedesktop.Avahi"
    private static let secondsBetweenPolls = 2.0

    private let queue = DispatchQueue(label: "avahi")
    // Touched only on `queue`.
    private var bus: SystemBus?
    private var timer: (any DispatchSourceTimer)?
    private var announcer: Announcer?
    private var browser: Browser?

    public init() {}

    public func announce(_ services: [AnnouncedService], report: @escaping @Sendable (String?) -> Void) {
        queue.async { [self] in
            announcer?.withdraw()
            announcer = services.isEmpty ? nil : Announcer(services, report: report)
            pollWhileNeeded()
        }
    }

    public func browse(type: String, found: @escaping @Sendable (FoundService) -> Void) {
        queue.async { [self] in
            browser?.stop()
            browser = Browser(type: type, found: found)
            pollWhileNeeded()
        }
    }

    public func stopBrowsing() {
        queue.async { [self] in
            browser.take()?.stop()
            pollWhileNeeded()
        }
    }

    public func withdrawAll() {
        queue.sync {
            announcer.take()?.withdraw()
            pollWhileNeeded()
        }
    }

    private func pollWhileNeeded() {
        timer.take()?.cancel()
        guard announcer != nil || browser != nil else { return }
        timer = queue.timer(everySeconds: Self.secondsBetweenPolls) { [weak self] in self?.poll() }
    }

    private func poll() {
        bus?.process()
        if bus?.isOpen != true {
            forgetDaemon()
            bus = SystemBus(service: Self.service, startsService: false, queue: queue) {
                [weak self] signal in
                self?.handle(signal)
            }
        }
        announcer?.poll(on: bus)
        browser?.poll(on: bus)
    }

    private func handle(_ signal: BusSignal) {
        guard !signal.isChangeOfOwner else { return forgetDaemon() }
        announcer?.handle(signal)
        browser?.handle(signal)
    }

    private func forgetDaemon() {
        announcer?.object.forget()
        browser?.forget()
    }
}
