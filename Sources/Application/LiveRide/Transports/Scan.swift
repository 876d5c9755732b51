import Foundation
import Quantities
import Riding
import Sensors
import Synchronization

public enum Scan {
    private static let secondsBetweenLooks = 0.05

    /// Looks for devices without connecting to any, and gives up at once on a radio that cannot be used.
    public static func run(on radio: any Transport, seconds: Double) throws -> [Advertisement] {
        let roster = Mutex(Roster())
        radio.start { event in
            roster.withLock { $0.handle(event, at: .zero) }
        }
        radio.send(.scan(true))
        let deadline = ContinuousClock.now + .seconds(seconds)
        repeat {
            Thread.sleep(forTimeInterval: secondsBetweenLooks)
            if case .unavailable(let advice) = roster.withLock({ $0.radio }) {
                throw Problem(advice)
            }
        } while .now < deadline
        return roster.withLock { $0.inRange(at: .zero) }
    }

    /// Only asks whether the radio can be used. `.starting` if it does not say in that time.
    public static func firstState(of radio: any Transport, withinSeconds seconds: Double) -> RadioState {
        let state = Mutex(RadioState.starting)
        let answered = DispatchSemaphore(value: 0)
        radio.start { event in
            guard case .radio(let reported) = event, reported != .starting else { return }
            state.withLock { $0 = reported }
            answered.signal()
        }
        withExtendedLifetime(radio) {
            _ = answered.wait(timeout: .now() + seconds)
        }
        return state.withLock { $0 }
    }
}
