import DBus

/// An object that Avahi makes for us: a group of records, or a browser.
final class AvahiObject {
    static let server = "org.freedesktop.Avahi.Server"
    static let anyInterface = BusValue.integer(-1)
    static let ipv4 = BusValue.integer(0)
    static let usualDomain = BusValue.string("")
    static let noFlags = BusValue.uint32(0)

    /// Nil until Avahi has made it.
    private(set) var path: String?
    private(set) weak var bus: SystemBus?
    private let interface: String
    private var isAskedFor = false
    private var isFreed = false

    init(interface: String) {
        self.interface = interface
    }

    /// Does nothing if it is there already, or on its way. `then` is told whether it was made.
    func make(by method: String, _ arguments: [BusValue], on bus: SystemBus, then: @escaping (Bool) -> Void) {
        guard !isAskedFor else { return }
        isAskedFor = true
        self.bus = bus
        bus.call(BusCall(path: "/", interface: Self.server, method: method, arguments: arguments)) { [self] reply in
            path = try? reply.get().first?.string
            isAskedFor = path != nil
            guard !isFreed else { return free() }
            then(path != nil)
        }
    }

    func call(_ method: String, _ arguments: [BusValue] = [], then: @escaping (SystemBus.Reply) -> Void = { _ in }) {
        guard let path else { return }
        bus?.call(BusCall(path: path, interface: interface, method: method, arguments: arguments), then: then)
    }

    /// For good. One that is still on its way is freed when it comes.
    func free() {
        isFreed = true
        call("Free")
    }

    /// The next `make` asks for a new one.
    func forget() {
        path = nil
        isAskedFor = false
    }
}
