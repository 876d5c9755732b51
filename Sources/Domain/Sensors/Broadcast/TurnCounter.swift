import ByteCoding
import Quantities

/// Counts the turns of a crank or a wheel from its rate, as a magnet passing a sensor would.
///
/// A client divides turns by the time between them. So the time that is sent is that at which the last whole turn fell,
/// and never the time of sending.
package struct TurnCounter: Sendable {
    /// After longer the computer has slept, and the old rate says nothing of that time.
    private static let mostSecondsAtOneRate = 2.5

    private var turns: Int
    private var partOfTurn = 0.0
    private var lastTurnSeconds = 0.0
    private var turnsPerSecond = 0.0
    private var countedUntil = Instant.zero

    package init(turns: Int = 0) {
        self.turns = turns
    }

    /// Counts up to now at the old rate, and goes on at the new one.
    package mutating func advance(to now: Instant, thenTurningAt newRate: Double) {
        partOfTurn += turnsPerSecond * min(now.seconds(since: countedUntil), Self.mostSecondsAtOneRate)
        let wholeTurns = partOfTurn.rounded(.down)
        if wholeTurns > 0 {
            turns += Int(rounding: wholeTurns)
            partOfTurn -= wholeTurns
            lastTurnSeconds = now.seconds(since: .zero) - partOfTurn / turnsPerSecond
        }
        countedUntil = now
        turnsPerSecond = newRate
    }

    /// The count and the time, each wrapped round as its field is.
    func bytes<Count: FixedWidthInteger>(countedIn _: Count.Type, ticksPerSecond: Double) -> [UInt8] {
        let ticks = Int(rounding: lastTurnSeconds * ticksPerSecond)
        return Count(truncatingIfNeeded: turns).littleEndianBytes + UInt16(truncatingIfNeeded: ticks).littleEndianBytes
    }
}
