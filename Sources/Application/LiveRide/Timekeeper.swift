import Foundation
import Quantities
import Riding

/// The thread that keeps a hub's clock going while no event comes.
struct Timekeeper: Sendable {
    private struct Turn {
        let tickNumber: Int
        let secondsToSleep: Double
    }

    /// Flat out, a ride moves on by so much in each turn, and between rides time runs so many times faster.
    private static let flatOutSecondsPerTurn = 30.0
    private static let flatOutIdleSpeed = 25.0
    private static let ticksBetweenRetries = 8
    private static let longestSleepSeconds = 0.25
    /// It lets other threads take the hub's lock, and makes sure that the tick is due.
    private static let extraSleepSeconds = 0.001

    let hub: Hub

    /// Returns when the hub has stopped.
    func run() {
        while !hub.state.withLock({ $0.isStopped }) {
            let turn = hub.withCore(takeTurn)
            if turn.tickNumber.isMultiple(of: Self.ticksBetweenRetries), hub.keeper.problem != nil {
                hub.keeper.flush()
            }
            let seconds = turn.secondsToSleep.clamped(to: 0...Self.longestSleepSeconds)
            Thread.sleep(forTimeInterval: seconds + Self.extraSleepSeconds)
        }
    }

    /// At a set speed, the hub has brought the core up to now already.
    private func takeTurn(_ core: inout HubCore, now: Instant) -> Turn {
        let tickNumber = now.milliseconds / RideEngine.tickMilliseconds
        guard case .times(let speed) = hub.pace else {
            return Turn(tickNumber: tickNumber, secondsToSleep: runFlatOut(&core, from: now))
        }
        return Turn(tickNumber: tickNumber, secondsToSleep: core.nextTick.seconds(since: now) / speed)
    }

    /// Returns the seconds to sleep.
    private func runFlatOut(_ core: inout HubCore, from now: Instant) -> Double {
        if core.sessions.contains(where: { $0.phase == .riding || $0.isReplaying }) {
            core.advance(to: now.adding(seconds: Self.flatOutSecondsPerTurn))
            return 0
        }
        core.advance(to: core.nextTick)
        return core.nextTick.seconds(since: now) / Self.flatOutIdleSpeed
    }
}
