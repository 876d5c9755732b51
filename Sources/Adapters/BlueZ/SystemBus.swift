internal import CSystemd
import Dispatch

struct BusError: Error {
    let name: String
}

/// A connection to the system bus, for calls to BlueZ and its signals. Use it only on the queue that it was given.
final class SystemBus {
    typealias Reply = Result<[BusValue], BusError>

    private final class PendingCall {
        let finish: (Reply) -> Void

        init(_ finish: @escaping (Reply) -> Void) { self.finish = finish }
    }

    var onSignal: (_ member: String, _ path: String, _ arguments: [BusValue]) -> Void = { _, _, _ in }
    private(set) var isOpen = true
    private let bus: OpaquePointer
    private let readable: any DispatchSourceRead
    private var isProcessing = false

    init?(queue: DispatchQueue) {
        var opened: OpaquePointer?
        guard sd_bus_open_system(&opened) >= 0, let bus = opened else { return nil }
        self.bus = bus
        readable = DispatchSource.makeReadSource(fileDescriptor: sd_bus_get_fd(bus), queue: queue)
        readable.setEventHandler { [weak self] in self?.process() }
        readable.setCancelHandler { sd_bus_close_unref(bus) }
        readable.resume()
        let rules = [
            "type='signal',sender='org.bluez'",
            "type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged',arg0='org.bluez'",
        ]
        for rule in rules {
            sd_bus_add_match_async(bus, nil, rule, Self.signalHandler, nil, Unmanaged.passUnretained(self).toOpaque())
        }
    }

    deinit { readable.cancel() }

    func call(
        _ path: String, _ interface: String, _ member: String, _ arguments: [BusValue] = [],
        then finish: @escaping (Reply) -> Void = { _ in }
    ) {
        var created: OpaquePointer?
        guard sd_bus_message_new_method_call(bus, &created, "org.bluez", path, interface, member) >= 0,
            let message = created
        else { return finish(.failure(BusError(name: "NotSent"))) }
        defer { sd_bus_message_unref(message) }
        for argument in arguments { argument.append(to: message) }
        let pending = Unmanaged.passRetained(PendingCall(finish))
        let minuteInMicroseconds: UInt64 = 60_000_000
        guard sd_bus_call_async(bus, nil, message, Self.replyHandler, pending.toOpaque(), minuteInMicroseconds) >= 0
        else { return pending.takeRetainedValue().finish(.failure(BusError(name: "NotSent"))) }
        process()
    }

    /// Runs whatever callbacks are due. sd-bus also needs this now and then for its time-outs.
    func process() {
        guard isOpen, !isProcessing else { return }
        isProcessing = true
        defer { isProcessing = false }
        var status: Int32
        repeat { status = sd_bus_process(bus, nil) } while status > 0
        if status < 0 {
            isOpen = false
            readable.cancel()
        }
    }

    private static let replyHandler: sd_bus_message_handler_t = { message, context, _ in
        guard let message, let context else { return 0 }
        let pending = Unmanaged<PendingCall>.fromOpaque(context).takeRetainedValue()
        if let name = sd_bus_message_get_error(message)?.pointee.name {
            pending.finish(.failure(BusError(name: String(String(cString: name).split(separator: ".").last ?? ""))))
        } else {
            pending.finish(.success(BusValue.readAll(from: message)))
        }
        return 0
    }

    private static let signalHandler: sd_bus_message_handler_t = { message, context, _ in
        guard let message, let context, let member = sd_bus_message_get_member(message),
            let path = sd_bus_message_get_path(message)
        else { return 0 }
        Unmanaged<SystemBus>.fromOpaque(context).takeUnretainedValue()
            .onSignal(String(cString: member), String(cString: path), BusValue.readAll(from: message))
        return 0
    }
}
