import DBus

extension Avahi {
    /// What this computer answers to, before ".local" and in lower case. After a clash it is not the computer's own
    /// name. Nil if Avahi is not running.
    public static func hostName() -> String? {
        let call = BusCall(path: "/", interface: AvahiObject.server, method: "GetHostName")
        return SystemBus.answer(to: call, from: service, startsService: false)?.string?.lowercased()
    }
}
