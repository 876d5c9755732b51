import DBus
import Quantities
import Seams

/// Follows the services of one type, and looks up where each is at every poll.
final class Browser {
    /// One service as it is seen on one interface.
    private struct Item: Hashable {
        let interface: Int
        let name: String
    }

    /// The places of the values that are used in Avahi's answer to `ResolveService`.
    private enum Resolved {
        static let address = 7
        static let port = 8
    }

    private static let mostItems = 50

    private let object = AvahiObject(interface: "org.freedesktop.Avahi.ServiceBrowser")
    private let type: String
    private let found: (FoundService) -> Void
    private var items: Set<Item> = []
    private var beingResolved: Set<Item> = []

    init(type: String, found: @escaping (FoundService) -> Void) {
        self.type = type
        self.found = found
    }

    func poll(on bus: SystemBus?) {
        guard let bus else { return }
        let arguments = [
            AvahiObject.anyInterface, AvahiObject.ipv4, .string(type), AvahiObject.usualDomain, AvahiObject.noFlags,
        ]
        object.make(by: "ServiceBrowserNew", arguments, on: bus) { _ in }
        items.forEach(resolve)
    }

    /// The first may come before Avahi has said the browser's path, so that is not compared.
    func handle(_ signal: BusSignal) {
        guard let interface = signal.arguments.first?.integer, let name = signal.arguments[safe: 2]?.string else {
            return
        }
        let item = Item(interface: interface, name: name)
        if signal.member == "ItemNew", items.count < Self.mostItems {
            items.insert(item)
            resolve(item)
        } else if signal.member == "ItemRemove" {
            items.remove(item)
        }
    }

    func stop() {
        object.free()
    }

    func forget() {
        object.forget()
        items = []
        beingResolved = []
    }

    private func resolve(_ item: Item) {
        guard beingResolved.insert(item).inserted else { return }
        let arguments: [BusValue] = [
            .integer(item.interface),
            AvahiObject.ipv4,
            .string(item.name),
            .string(type),
            AvahiObject.usualDomain,
            AvahiObject.ipv4,
            AvahiObject.noFlags,
        ]
        let call = BusCall(path: "/", interface: AvahiObject.server, method: "ResolveService", arguments: arguments)
        object.bus?.call(call) { [weak self] reply in
            self?.beingResolved.remove(item)
            guard let values = try? reply.get(),
                let address = values[safe: Resolved.address]?.string,
                let port = values[safe: Resolved.port]?.integer
            else {
                return
            }
            self?.found(FoundService(name: item.name, address: address, port: port))
        }
    }
}
