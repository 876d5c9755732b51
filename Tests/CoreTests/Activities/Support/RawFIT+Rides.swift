import Activities

extension RawFIT {
    var activity: Activity {
        get throws { try MadeActivity.read(file, named: "fit").activity() }
    }

    /// A ride that began with `RawFIT.start`.
    mutating func addSession(timerSeconds: Int, _ fields: Field...) {
        add(.session, [.uint32(2, Self.start), .enumeration(5, 2), .uint32(8, timerSeconds * 1000)] + fields)
    }

    mutating func addTimerEvent(at second: Int, starts: Bool) {
        add(.event, .at(second), .enumeration(0, 0), .enumeration(1, starts ? 0 : 4))
    }
}
