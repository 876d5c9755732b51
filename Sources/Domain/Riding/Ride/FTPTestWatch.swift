import Activities
import Quantities
import Workouts

/// Tells when the rider has come to the end of an FTP test's effort before its steps have.
struct FTPTestWatch: Sendable {
    private static let failingShareOfTarget = 0.85
    private static let secondsToFail = 10
    private static let secondsToGiveUp = 60.0
    private static let rampStepsSpared = 3

    private let test: FTPTest
    private var secondsFailing = 0
    private var stoppedAt: Instant?

    init(_ test: FTPTest) {
        self.test = test
    }

    mutating func noteStart() {
        stoppedAt = nil
    }

    mutating func noteStop(at now: Instant) {
        stoppedAt = now
    }

    /// A ramp test is over after ten seconds in a row well under the target. A dropout proves nothing.
    mutating func hasFailed(with sample: Sample) -> Bool {
        guard test == .ramp else { return false }
        guard let watts = sample.values[.power], let target = sample.values[.targetPower] else { return false }
        let isFailing = Double(watts) < Self.failingShareOfTarget * Double(target)
        secondsFailing = isFailing ? secondsFailing + 1 : 0
        return secondsFailing >= Self.secondsToFail
    }

    /// Any stop ends a ramp. Twenty minutes survive a drink, or a wait before they begin in earnest.
    ///
    /// It is true once for each stop.
    mutating func hasGivenUp(standingAt position: Position, at now: Instant) -> Bool {
        guard let stoppedAt else { return false }
        let isLongStop = now.seconds(since: stoppedAt) >= Self.secondsToGiveUp
        let isWellIntoStep = position.offset >= Self.secondsToGiveUp
        guard test == .ramp || (isLongStop && isWellIntoStep) else { return false }
        self.stoppedAt = nil
        return true
    }

    /// Ends the effort, and returns the index of the cool-down. Nil where there is no effort to end.
    mutating func endEffort(at position: Position, in timeline: Timeline) -> Int? {
        guard let step = position.entry(in: timeline)?.step, test.measures(step) else { return nil }
        // A ramp's first minutes are spared, because that is when riders find their gear.
        let stepsRidden = timeline.entries[..<position.index].count { test.measures($0.step) }
        if test == .ramp, stepsRidden < Self.rampStepsSpared {
            return nil
        }
        secondsFailing = 0
        let coolDown = timeline.entries[position.index...].firstIndex { !test.measures($0.step) }
        return coolDown ?? timeline.entries.count
    }
}
