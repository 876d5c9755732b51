import DBus
import Seams

/// Keeps one set of services announced.
final class Announcer {
    /// Avahi's numbers.
    private enum GroupState: Int {
        case established = 2
        case collision = 3
        case failure = 4
    }

    /// The address belongs to the computer's own name, and must go on leading back to that.
    private static let noReverseRecord = BusValue.uint32(16)
    private static let noDaemon = """
        Apps cannot find it, because Avahi is not running. Install that with "sudo apt install avahi-daemon".
        """

    let object = AvahiObject(interface: "org.freedesktop.Avahi.EntryGroup")
    private let services: [AnnouncedService]
    private let report: (String?) -> Void

    init(_ services: [AnnouncedService], report: @escaping (String?) -> Void) {
        self.services = services
        self.report = report
    }

    func poll(on bus: SystemBus?) {
        guard let bus else { return report(Self.noDaemon) }
        object.make(by: "EntryGroupNew", [], on: bus) { [weak self] isMade in
            guard let self else { return }
            guard isMade else { return report(Self.noDaemon) }
            send(services.flatMap(Self.records) + [("Commit", [])])
        }
    }

    func handle(_ signal: BusSignal) {
        guard signal.member == "StateChanged", signal.path == object.path else { return }
        switch signal.arguments.first?.integer.flatMap(GroupState.init) {
        case .established: report(nil)
        case .collision: fail(saying: "something else on the network has that name")
        case .failure: fail(saying: signal.arguments.last?.string ?? "")
        case nil: break
        }
    }

    /// Avahi says goodbye for them.
    func withdraw() {
        object.free()
    }

    /// One after the other, up to the first that fails.
    private func send(_ calls: [(method: String, arguments: [BusValue])]) {
        guard let next = calls.first else { return }
        object.call(next.method, next.arguments) { [weak self] reply in
            switch reply {
            case .success: self?.send(Array(calls.dropFirst()))
            case .failure(let error): self?.fail(saying: error.message)
            }
        }
    }

    /// The next poll tries again.
    private func fail(saying reason: String) {
        object.call("Free")
        object.forget()
        report("Apps cannot find it, because Avahi would not announce it: \(reason).")
    }

    private static func records(of service: AnnouncedService) -> [(method: String, arguments: [BusValue])] {
        let addresses = service.addresses.map { own -> [BusValue] in
            [.integer(own.index), AvahiObject.ipv4, noReverseRecord, .string(service.host), .string(own.address)]
        }
        let entries = Set(service.addresses.map(\.index)).map { index -> [BusValue] in
            [
                .integer(index),
                AvahiObject.ipv4,
                AvahiObject.noFlags,
                .string(service.name),
                .string(service.type),
                AvahiObject.usualDomain,
                .string(service.host),
                .uint16(UInt16(clamping: service.port)),
                .list(service.text.map { .bytes(Array($0.utf8)) }),
            ]
        }
        return addresses.map { ("AddAddress", $0) } + entries.map { ("AddService", $0) }
    }
}
