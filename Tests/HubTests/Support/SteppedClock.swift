import Foundation
import Quantities
import Seams
import Synchronization

/// The two clocks of a computer whose date can be stepped, and which can be started again.
final class SteppedClock: Sendable {
    private struct State {
        var unixTime: Int
        var secondsUp = 100
        var boot = 1
    }

    private let state: Mutex<State>

    init(unixTime: Int) {
        state = Mutex(State(unixTime: unixTime))
    }

    var wallClock: WallClock {
        WallClock(
            timeZone: .gmt,
            uptime: { [self] in state.withLock { Uptime(bootID: String($0.boot), milliseconds: $0.secondsUp * 1000) } },
            date: { [self] in Date(timeIntervalSince1970: Double(state.withLock { $0.unixTime })) }
        )
    }

    func pass(seconds: Int) {
        state.withLock { state in
            state.unixTime += seconds
            state.secondsUp += seconds
        }
    }

    func step(bySeconds seconds: Int) {
        state.withLock { $0.unixTime += seconds }
    }

    func step(to unixTime: Int) {
        state.withLock { $0.unixTime = unixTime }
    }

    func reboot(at unixTime: Int) {
        state.withLock { $0 = State(unixTime: unixTime, boot: $0.boot + 1) }
    }
}
