internal import CSystemd
import Dispatch

/// Why a call failed.
struct BusError: Error {
    static let accessDenied = BusError(name: "AccessDenied")
    static let inProgress = BusError(name: "InProgress")
    /// Our own: the call never reached the bus.
    static let notSent = BusError(name: "NotSent")

    /// The last part of D-Bus's dotted name.
    let name: String
    /// BlueZ gives most failures one name, and tells them apart here.
    var message = ""

    func isKind(of other: BusError) -> Bool {
        name == other.name
    }
}

/// A connection to the system bus, for calls to BlueZ and its signals. Use it only on the queue that it was given.
final class SystemBus {
    typealias Reply = Result<[BusValue], BusError>

    /// Carries a closure through sd-bus's pointer to user data.
    private final class PendingCall {
        let finish: (Reply) -> Void

        init(_ finish: @escaping (Reply) -> Void) {
            self.finish = finish
        }
    }

    private static let blueZName = "org.bluez"
    private static let callTimeoutMicroseconds: UInt64 = 60_000_000
    private static let signalMatchRules = [
        "type='signal',sender='\(blueZName)'",
        "type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged',arg0='\(blueZName)'",
    ]

    /// A bus that has closed stays closed.
    private(set) var isOpen = true
    private let bus: OpaquePointer
    private let readable: any DispatchSourceRead
    private let onSignal: (BlueZSignal) -> Void
    private var isProcessing = false

    /// Nil if this computer has no system bus.
    init?(queue: DispatchQueue, onSignal: @escaping (BlueZSignal) -> Void) {
        var opened: OpaquePointer?
        guard sd_bus_open_system(&opened) >= 0, let bus = opened else { return nil }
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
        for rule in Self.signalMatchRules {
            sd_bus_add_match_async(bus, nil, rule, Self.signalHandler, nil, context)
        }
    }

    deinit {
        readable.cancel()
    }

    /// Does not wait for the reply.
    func call(_ call: BlueZCall, then finish: @escaping (Reply) -> Void = { _ in }) {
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
    func process() {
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

    /// The caller must release the message.
    private func makeMessage(for call: BlueZCall) -> OpaquePointer? {
        var made: OpaquePointer?
        let status = sd_bus_message_new_method_call(bus, &made, Self.blueZName, call.path, call.interface, call.method)
        guard status >= 0, let made else { return nil }
        let message = BusMessage(pointer: made)
        for argument in call.arguments {
            message.append(argument)
        }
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

    private static func signal(in message: OpaquePointer) -> BlueZSignal? {
        guard let member = sd_bus_message_get_member(message) else { return nil }
        guard let path = sd_bus_message_get_path(message) else { return nil }
        return BlueZSignal(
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
