/// systemd's service for the clock, which `timedatectl` asks too.
package enum TimeDate {
    private static let service = "org.freedesktop.timedate1"

    /// Nil without systemd.
    package static func isSynchronized() -> Bool? {
        let call = BusCall(
            path: "/org/freedesktop/timedate1",
            interface: "org.freedesktop.DBus.Properties",
            method: "Get",
            arguments: [.string(service), .string("NTPSynchronized")]
        )
        return SystemBus.answer(to: call, from: service, startsService: true).map { $0 == .bool(true) }
    }
}
