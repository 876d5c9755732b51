import Activities
import Quantities
import Sensors

/// Distance or energy, second by second: from a source's own counter where it has one, or else from its rate.
struct Tally: Sendable {
    private struct Counter {
        let id: SourceID
        var lastHeard: Instant
        var isInUse = false
        var pending = 0.0
        /// What has been credited in its place since it was last heard, and must not count twice when it catches up.
        var bridged = 0.0
    }

    private static let mostCounters = 64

    /// More than this is a counter that glitched, not ground covered.
    private let most: (inAPacket: Double, inASecond: Double)
    private var counters: [Counter] = []
    private var held: (rate: Double, secondsLeft: Int)?

    init(mostInAPacket: Double, mostInASecond: Double) { most = (mostInAPacket, mostInASecond) }

    mutating func count(_ amount: Double, by id: SourceID, isProven: Bool, at now: Instant) {
        if !counters.contains(where: { $0.id == id }) {
            counters = counters.suffix(Self.mostCounters) + [Counter(id: id, lastHeard: now)]
        }
        guard let index = counters.firstIndex(where: { $0.id == id }) else { return }
        var counter = counters[index]
        if isProven, amount <= max(most.inAPacket, now.seconds(since: counter.lastHeard) * most.inASecond) {
            counter.pending += max(0, amount - counter.bridged)
            counter.isInUse = true
        }
        (counter.lastHeard, counter.bridged) = (now, 0)
        counters[index] = counter
    }

    mutating func disconnect(_ device: DeviceID) {
        for index in counters.indices where counters[index].id.device == device { counters[index].isInUse = false }
    }

    /// The rate is held over a short dropout as the summary holds power, so that the ride's figures agree.
    mutating func takeSecond(from source: SourceID?, rate: Double?) -> Double? {
        held =
            rate.map { ($0, Summariser.secondsHeld) }
            ?? held.flatMap { $0.secondsLeft > 0 ? ($0.rate, $0.secondsLeft - 1) : nil }
        let giver = counters.first { source == nil ? $0.pending > 0 : $0.isInUse && $0.id == source }
        let amount = giver?.pending ?? held?.rate
        for index in counters.indices {
            counters[index].pending = 0
            if counters[index].id != giver?.id { counters[index].bridged += amount ?? 0 }
        }
        return amount
    }

    mutating func rest() {
        held = nil
        for index in counters.indices { counters[index].pending = 0 }
    }
}
