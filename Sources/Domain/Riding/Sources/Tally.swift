import Activities
import Quantities
import Sensors

/// Distance or energy, second by second: from a source's own counter where it has one, or else from its rate.
struct Tally: Sendable {
    private struct Counter {
        let source: SourceID
        var lastHeard: Instant
        var isInUse = false
        /// What it has counted in the present second.
        var pending = 0.0
        /// What has been credited in its place since it was last heard, and must not count twice when it catches up.
        var bridged = 0.0
    }

    private static let mostCounters = 64

    private let mostInAPacket: Double
    private let mostInASecond: Double
    private var counters: [Counter] = []
    private var heldRate: Double?
    private var secondsLeftToHold = 0

    /// More than these limits allow is a counter that glitched, not ground covered.
    init(mostInAPacket: Double, mostInASecond: Double) {
        self.mostInAPacket = mostInAPacket
        self.mostInASecond = mostInASecond
    }

    var hasCounted: Bool { counters.contains { $0.pending > 0 } }

    /// `isProven` says that the amount shows the source's counter to be working.
    mutating func count(_ amount: Double, by source: SourceID, isProven: Bool, at now: Instant) {
        let index = indexOfCounter(for: source, at: now)
        var counter = counters[index]
        let mostBelievable = max(mostInAPacket, now.seconds(since: counter.lastHeard) * mostInASecond)
        if isProven, amount <= mostBelievable {
            counter.pending += max(0, amount - counter.bridged)
            counter.isInUse = true
        }
        counter.lastHeard = now
        counter.bridged = 0
        counters[index] = counter
    }

    mutating func disconnect(_ device: DeviceID) {
        for index in counters.indices where counters[index].source.device == device {
            counters[index].isInUse = false
        }
    }

    /// The amount for the second that has just ended; nil if there is neither a counter nor a rate.
    mutating func takeSecond(from source: SourceID?, rate: Double?) -> Double? {
        hold(rate)
        let credited = counter(toCreditFor: source)
        let amount = credited?.pending ?? heldRate
        for index in counters.indices {
            counters[index].pending = 0
            if counters[index].source != credited?.source {
                counters[index].bridged += amount ?? 0
            }
        }
        return amount
    }

    /// Drops what was counted while the timer stood still.
    mutating func rest() {
        heldRate = nil
        for index in counters.indices {
            counters[index].pending = 0
        }
    }

    /// Adds a counter for a source that is heard for the first time.
    private mutating func indexOfCounter(for source: SourceID, at now: Instant) -> Int {
        if let index = counters.firstIndex(where: { $0.source == source }) {
            return index
        }
        if counters.count > Self.mostCounters {
            counters.removeFirst()
        }
        counters.append(Counter(source: source, lastHeard: now))
        return counters.count - 1
    }

    /// With no source for the rate, any counter that has moved will do.
    private func counter(toCreditFor source: SourceID?) -> Counter? {
        guard let source else { return counters.first { $0.pending > 0 } }
        return counters.first { $0.isInUse && $0.source == source }
    }

    /// The rate is held over a short dropout as the summary holds power, so that the ride's figures agree.
    private mutating func hold(_ rate: Double?) {
        if let rate {
            heldRate = rate
            secondsLeftToHold = Summariser.secondsHeld
        } else if secondsLeftToHold > 0 {
            secondsLeftToHold -= 1
        } else {
            heldRate = nil
        }
    }
}
