import ByteCoding
import Quantities

/// A running count of turns, and the sensor's own time at the last completed one.
struct Revolutions: Equatable, Sendable {
    let count: Int
    let eventTicks: Int

    static func wheel(_ cursor: inout ByteCursor) throws(Truncated) -> Revolutions {
        try Revolutions(count: cursor.uint32(), eventTicks: cursor.uint16())
    }

    static func crank(_ cursor: inout ByteCursor) throws(Truncated) -> Revolutions {
        try Revolutions(count: cursor.uint16(), eventTicks: cursor.uint16())
    }
}

/// Turns counts and event times, both of which wrap, into a rate.
struct RevolutionRate: Sendable {
    private static let stopSeconds = 3.0

    let countModulus: Int
    let ticksPerSecond: Double
    /// Anything faster is a restarted counter or two mixed streams.
    let maximumPerSecond: Double
    private var last: Revolutions?
    private var lastEvent: Instant?
    private var perSecond: Double?

    init(countModulus: Int, ticksPerSecond: Double, maximumPerSecond: Double) {
        self.countModulus = countModulus
        self.ticksPerSecond = ticksPerSecond
        self.maximumPerSecond = maximumPerSecond
    }

    /// Returns the turns to count, and a rate if this packet gives a new one.
    mutating func update(_ new: Revolutions, at now: Instant) -> (turns: Int, perSecond: Double?) {
        defer { last = new }
        guard let last, let previousEvent = lastEvent else {
            lastEvent = now
            return (0, nil)
        }
        let turns = (new.count - last.count + countModulus) % countModulus
        let seconds = Double((new.eventTicks - last.eventTicks + 65_536) % 65_536) / ticksPerSecond
        guard turns > 0, seconds > 0 else { return (0, nil) }
        let waited = now.seconds(since: previousEvent)
        // After a stop the event time spans the stop, and may have wrapped.
        let followsStop = waited >= Self.stopSeconds
        guard Double(turns) / (followsStop ? waited : seconds) <= maximumPerSecond else { return (0, nil) }
        lastEvent = now
        perSecond = followsStop ? nil : Double(turns) / seconds
        return (turns, perSecond)
    }

    /// The last rate, then zero once the turns have ceased. Sensors never report a stop themselves.
    func held(at now: Instant) -> Double? {
        guard let lastEvent else { return nil }
        return now.seconds(since: lastEvent) >= Self.stopSeconds ? 0 : perSecond
    }
}

/// The wheel and crank of one characteristic. Each characteristic of a device runs on a clock of its own.
struct WheelAndCrank: Sendable {
    private let wheelMetres: Double
    private var wheel: RevolutionRate
    private var crank = RevolutionRate(countModulus: 1 << 16, ticksPerSecond: 1024, maximumPerSecond: 250.0 / 60)

    init(wheelMetres: Double, wheelTicksPerSecond: Double) {
        self.wheelMetres = wheelMetres
        wheel = RevolutionRate(
            countModulus: 1 << 32, ticksPerSecond: wheelTicksPerSecond, maximumPerSecond: 120 / 3.6 / wheelMetres)
    }

    mutating func reading(power: Int?, wheel newWheel: Revolutions?, crank newCrank: Revolutions?, at now: Instant)
        -> Reading
    {
        let rolled = newWheel.map { wheel.update($0, at: now) }
        let pedalled = newCrank.map { crank.update($0, at: now) }
        return Reading(
            power: power, cadence: pedalled?.perSecond.map { $0 * 60 },
            speed: rolled?.perSecond.map { $0 * wheelMetres },
            metresAdded: rolled.map { Double($0.turns) * wheelMetres })
    }

    func held(at now: Instant) -> Reading {
        Reading(cadence: crank.held(at: now).map { $0 * 60 }, speed: wheel.held(at: now).map { $0 * wheelMetres })
    }
}
