internal import CSystemd

/// Objects of our own, which the service calls.
extension SystemBus {
    /// `answer` is given every call on that path and below it. Nil is for a method that there is not. Call it once.
    ///
    /// sd-bus's tables of methods are C macros, which Swift cannot use.
    package func export(under path: String, answer: @escaping (BusCall) -> [BusValue]?) {
        answerCall = answer
        sd_bus_add_fallback(bus, nil, path, Self.callHandler, Unmanaged.passUnretained(self).toOpaque())
    }

    package func emit(_ member: String, of interface: String, at path: String, arguments: [BusValue]) {
        var made: OpaquePointer?
        guard sd_bus_message_new_signal(bus, &made, path, interface, member) >= 0, let made else { return }
        sendAndRelease(made, with: arguments)
        process()
    }

    private func sendAndRelease(_ message: OpaquePointer, with arguments: [BusValue]) {
        BusMessage(pointer: message).append(contentsOf: arguments)
        sd_bus_send(bus, message, nil)
        sd_bus_message_unref(message)
    }

    /// False leaves it to sd-bus to say that there is no such method.
    private func reply(to message: OpaquePointer) -> Bool {
        guard let call = Self.call(in: message), let arguments = answerCall?(call) else { return false }
        var made: OpaquePointer?
        guard sd_bus_message_new_method_return(message, &made) >= 0, let made else { return false }
        sendAndRelease(made, with: arguments)
        return true
    }

    private static func call(in message: OpaquePointer) -> BusCall? {
        guard let path = sd_bus_message_get_path(message),
            let interface = sd_bus_message_get_interface(message),
            let method = sd_bus_message_get_member(message)
        else {
            return nil
        }
        return BusCall(
            path: String(cString: path),
            interface: String(cString: interface),
            method: String(cString: method),
            arguments: BusMessage(pointer: message).readAll()
        )
    }

    private static let callHandler: sd_bus_message_handler_t = { message, context, _ in
        guard let message, let context else { return 0 }
        let bus = Unmanaged<SystemBus>.fromOpaque(context).takeUnretainedValue()
        return bus.reply(to: message) ? 1 : 0
    }
}
