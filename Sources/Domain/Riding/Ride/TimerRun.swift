import Activities
import Quantities

/// The stretch since the ride's timer last started. It says when each second ends, and what time its sample has.
struct TimerRun: Sendable {
    /// Even the shortest pause leaves out this much, so that it shows in the recording.
    private static let leastPauseSeconds = 1

    /// The row of the recording at which it begins.
    let firstRow: Int
    private(set) var secondBegan = Instant.zero
    /// The time of the sample that the present second will give, in seconds since the timer first ran.
    private(set) var sampleTime = 0

    /// Stands in until the timer first runs.
    init() {
        firstRow = 0
    }

    init(startingAt now: Instant, secondsSinceFirstStart: Int, after recording: Recording) {
        firstRow = recording.count
        secondBegan = now
        sampleTime = max(Self.earliestSampleTime(after: recording), secondsSinceFirstStart)
    }

    func isSecondOver(at now: Instant) -> Bool {
        now.seconds(since: secondBegan) >= 1
    }

    mutating func startNextSecond(at now: Instant) {
        sampleTime += 1
        secondBegan = now
    }

    private static func earliestSampleTime(after recording: Recording) -> Int {
        guard recording.count > 0 else { return 0 }
        let endOfLastSample = recording.time(at: recording.count - 1) + 1
        return endOfLastSample + leastPauseSeconds
    }
}
