import Quantities

/// Some trainers acknowledge a power target and stay in slope mode. This judges each switch to ERG, once.
struct ERGWatchdog: Sendable {
    private static let secondsToTakeHold = 10.0
    private static let leastToleranceWatts = 15

    /// When ERG began, until the power has shown whether it took hold.
    private var unprovenSince: Instant?

    var isWatching: Bool { unprovenSince != nil }

    mutating func startWatching(at now: Instant) {
        unprovenSince = now
    }

    /// True if the power has stayed away from the target for too long. Coasting shows nothing either way.
    mutating func findsTrainerStuck(watts: Int, target: Watts, at now: Instant) -> Bool {
        guard let since = unprovenSince, watts > 0 else { return false }
        let fifthOfTarget = target.value / 5
        let tolerance = max(Self.leastToleranceWatts, fifthOfTarget)
        let hasTakenHold = abs(watts - target.value) <= tolerance
        if hasTakenHold {
            unprovenSince = nil
            return false
        }
        guard now.hasWaited(Self.secondsToTakeHold, since: since) else { return false }
        unprovenSince = nil
        return true
    }
}
