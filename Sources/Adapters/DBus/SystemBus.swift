internal import CSystemd
import Dispatch

/// Why a call failed.
package struct BusError: Error {
    package static let accessDenied = BusError(name: "AccessDenied")
    package static let inProgress = BusError(name: "InProgress")
    /// Our own: the call never reached the bus.
    static let notSent = BusError(name: "NotSent")

    /// The last part of D-Bus's dotted name.
    let name: String
    /// BlueZ gives most failures one name, and tells them apart here.
    package var message = ""

    package func isKind(of other: BusError) -> Bool {
        name == other.name
    }
}

/// A connection to the system bus, for one service's calls and signals. Use it only on the queue that it was given.
package final class SystemBus {
    package typealias Reply = Result<[BusValue], BusError>

    /// Carries a closure through sd-bus's pointer to user data.
    private final class PendingCall {
        let finish: (Reply) -> Void

        init(_ finish: @escaping (Reply) -> Void) {
            self.finish = finish
        }
    }

    private static let callTimeoutMicroseconds: UInt64 = 60_000_000

    /// A bus that has closed stays closed.
    package private(set) var isOpen = true
    let bus: OpaquePointer
    /// Answers the calls on our own objects.
    var answerCall: ((BusCall) -> [BusValue]?)?
    private let service: String
    private let startsService: Bool
    private let readable: any DispatchSourceRead
    private let onSignal: (BusSignal) -> Void
    private var isProcessing = false

    /// Nil if this computer has no system bus. With `startsService`, a call starts a service that is not running.
    package init?(service: String, startsService: Bool, queue: DispatchQueue, onSignal: @escaping (BusSignal) -> Void) {
        var opened: OpaquePointer?
        guard sd_bus_open_system(&opened) >= 0, let bus = opened else { return nil }
        self.service = service
        self.startsService = startsService
        self.bus = bus
        self.onSignal = onSignal

        readable = DispatchSource.makeReadSource(fileDescriptor: sd_bus_get_fd(bus), queue: queue)
        readable.setEventHandler { [weak self] in
            self?.process()
        }
        readable.setCancelHandler {
            sd_bus_close_unref(bus)
        }
        readable.resume()

        let context = Unmanaged.passUnretained(self).toOpaque()
        for rule in Self.signalMatchRules(for: service) {
            sd_bus_add_match_async(bus, nil, rule, Self.signalHandler, nil, context)
        }
    }

    deinit {
        readable.cancel()
    }

    /// Does not wait for the reply.
    package func call(_ call: BusCall, then finish: @escaping (Reply) -> Void = { _ in }) {
        guard let message = makeMessage(for: call) else {
            finish(.failure(.notSent))
            return
        }
        defer { sd_bus_message_unref(message) }

        // The reply's handler releases it.
        let pending = Unmanaged.passRetained(PendingCall(finish))
        let context = pending.toOpaque()
        guard sd_bus_call_async(bus, nil, message, Self.replyHandler, context, Self.callTimeoutMicroseconds) >= 0 else {
            pending.release()
            finish(.failure(.notSent))
            return
        }
        process()
    }

    /// Runs whatever callbacks are due. sd-bus also needs this now and then for its time-outs.
    package func process() {
        guard isOpen, !isProcessing else { return }
        isProcessing = true
        defer { isProcessing = false }

        var status: Int32
        repeat {
            status = sd_bus_process(bus, nil)
        } while status > 0

        if status < 0 {
            isOpen = false
            readable.cancel()
        }
    }

    private static func signalMatchRules(for service: String) -> [String] {
        [
            "type='signal',sender='\(service)'",
            "type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged',arg0='\(service)'",
        ]
    }

    /// The caller must release the message.
    private func makeMessage(for call: BusCall) -> OpaquePointer? {
        var made: OpaquePointer?
        let status = sd_bus_message_new_method_call(bus, &made, service, call.path, call.interface, call.method)
        guard status >= 0, let made else { return nil }
        sd_bus_message_set_auto_start(made, startsService ? 1 : 0)
        BusMessage(pointer: made).append(contentsOf: call.arguments)
        return made
    }

    private static func reply(in message: OpaquePointer) -> Reply {
        guard let errorName = sd_bus_message_get_error(message)?.pointee.name else {
            return .success(BusMessage(pointer: message).readAll())
        }
        let lastPart = String(cString: errorName).split(separator: ".").last ?? ""
        let text = sd_bus_message_get_error(message)?.pointee.message.map { String(cString: $0) }
        return .failure(BusError(name: String(lastPart), message: text ?? String(lastPart)))
    }

    private static func signal(in message: OpaquePointer) -> BusSignal? {
        guard let member = sd_bus_message_get_member(message) else { return nil }
        guard let path = sd_bus_message_get_path(message) else { return nil }
        return BusSignal(
            member: String(cString: member),
            path: String(cString: path),
            arguments: BusMessage(pointer: message).readAll()
        )
    }

    private static let replyHandler: sd_bus_message_handler_t = { message, context, _ in
        guard let message, let context else { return 0 }
        let pending = Unmanaged<PendingCall>.fromOpaque(context).takeRetainedValue()
        pending.finish(SystemBus.reply(in: message))
        return 0
    }

    private static let signalHandler: sd_bus_message_handler_t = { message, context, _ in
        guard let message, let context, let signal = SystemBus.signal(in: message) else { return 0 }
        let bus = Unmanaged<SystemBus>.fromOpaque(context).takeUnretainedValue()
        bus.onSignal(signal)
        return 0
    }
}
