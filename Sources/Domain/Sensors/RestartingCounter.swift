/// Turns a device's running total into increments. The first value is only a baseline, and a fall is a restart.
struct RestartingCounter: Sendable {
    private var last: Double?

    mutating func added(by total: Double) -> Double {
        defer { last = total }
        return last.map { total >= $0 ? total - $0 : total } ?? 0
    }
}
