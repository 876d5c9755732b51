/// Turns a device's running total into increments. The first value is only a baseline, and a fall is a restart.
struct RestartingCounter: Sendable {
    private var lastTotal: Double?

    mutating func increment(to total: Double) -> Double {
        defer { lastTotal = total }
        guard let lastTotal else { return 0 }
        let hasRestarted = total < lastTotal
        return hasRestarted ? total : total - lastTotal
    }
}
