import Quantities

/// The power at each tick of the last three seconds, which screens show the mean of.
struct RecentPower: Sendable {
    private static let ticksKept = 3000 / RideEngine.tickMilliseconds

    private var watts: [Double] = []

    var mean: Double? { watts.mean }

    /// Once a tick. A dropout starts it afresh.
    mutating func add(_ latest: Double?) {
        guard let latest else {
            watts = []
            return
        }
        watts.append(latest)
        if watts.count > Self.ticksKept {
            watts.removeFirst()
        }
    }
}
