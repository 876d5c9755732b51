import ByteCoding
import Quantities

/// A running count of turns, and the sensor's own time at the last completed one.
struct Revolutions: Equatable, Sendable {
    static let wheelCountModulus = 1 << 32
    static let crankCountModulus = 1 << 16
    static let eventTicksModulus = 1 << 16

    let count: Int
    let eventTicks: Int

    static func wheel(from cursor: inout ByteCursor) throws(Truncated) -> Revolutions {
        let count = try cursor.uint32()
        let eventTicks = try cursor.uint16()
        return Revolutions(count: count, eventTicks: eventTicks)
    }

    static func crank(from cursor: inout ByteCursor) throws(Truncated) -> Revolutions {
        let count = try cursor.uint16()
        let eventTicks = try cursor.uint16()
        return Revolutions(count: count, eventTicks: eventTicks)
    }
}

/// Turns counts and event times, both of which wrap, into a rate.
struct RevolutionRate: Sendable {
    /// What one packet adds.
    struct Progress {
        static let nothing = Progress(turns: 0, turnsPerSecond: nil)

        let turns: Int
        /// Nil unless the packet gives a new rate.
        let turnsPerSecond: Double?
    }

    private static let secondsToStop = 3.0

    private let countModulus: Int
    private let ticksPerSecond: Double
    /// Anything faster is a restarted counter or two mixed streams.
    private let maximumTurnsPerSecond: Double
    private var previous: Revolutions?
    /// By our clock, not the sensor's.
    private var lastTurnAt: Instant?
    private var turnsPerSecond: Double?

    init(countModulus: Int, ticksPerSecond: Double, maximumTurnsPerSecond: Double) {
        self.countModulus = countModulus
        self.ticksPerSecond = ticksPerSecond
        self.maximumTurnsPerSecond = maximumTurnsPerSecond
    }

    mutating func advance(to latest: Revolutions, at now: Instant) -> Progress {
        defer { previous = latest }
        // The first counters are arbitrary, and only a baseline.
        guard let previous, let previousTurnAt = lastTurnAt else {
            lastTurnAt = now
            return .nothing
        }
        let turns = Self.rise(from: previous.count, to: latest.count, modulus: countModulus)
        let ticks = Self.rise(from: previous.eventTicks, to: latest.eventTicks, modulus: Revolutions.eventTicksModulus)
        guard turns > 0, ticks > 0 else { return .nothing }

        // After a stop the event time spans the stop, and may have wrapped.
        let secondsWaited = now.seconds(since: previousTurnAt)
        let followsStop = secondsWaited >= Self.secondsToStop
        let seconds = followsStop ? secondsWaited : Double(ticks) / ticksPerSecond
        let rate = Double(turns) / seconds
        guard rate <= maximumTurnsPerSecond else { return .nothing }

        lastTurnAt = now
        turnsPerSecond = followsStop ? nil : rate
        return Progress(turns: turns, turnsPerSecond: turnsPerSecond)
    }

    /// The last rate, then zero once the turns have ceased. Sensors never report a stop themselves.
    func heldTurnsPerSecond(at now: Instant) -> Double? {
        guard let lastTurnAt else { return nil }
        let hasStopped = now.seconds(since: lastTurnAt) >= Self.secondsToStop
        return hasStopped ? 0 : turnsPerSecond
    }

    private static func rise(from old: Int, to new: Int, modulus: Int) -> Int {
        (new - old + modulus) % modulus
    }
}
