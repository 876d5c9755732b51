import Activities
import Physiology
import Quantities
import Workouts

/// What an FTP test found.
public enum FTPTestResult: Equatable, Sendable {
    case ftp(Watts)
    /// Too little of that test was ridden with power.
    case tooShort(FTPTest)

    private static let twentyMinutes = 1200
    /// Of a steady effort's seconds, so many may be missing. They count as 0 W, so more would understate the FTP.
    private static let mostMissingShare = 0.05

    /// Nil for a ride that was no test.
    public init?(recording: Recording, workout: Workout?) {
        guard let workout, let test = workout.test else { return nil }
        guard let rows = Self.measuredRows(of: recording, workout: workout, test: test),
            let effort = Self.effort(in: Range(rows), of: recording, test: test),
            let ftp = test.ftp(from: effort)
        else {
            self = .tooShort(test)
            return
        }
        self = .ftp(ftp)
    }

    /// From the first second in a measured step to the last.
    static func measuredRows(of recording: Recording, workout: Workout, test: FTPTest) -> ClosedRange<Int>? {
        let entries = Timeline(workout).entries
        let stepIndices = recording[.step]
        let measured = (0..<recording.count).filter { row in
            guard let index = stepIndices[row], let entry = entries[safe: index] else { return false }
            return test.measures(entry.step)
        }
        guard let first = measured.first, let last = measured.last else { return nil }
        return first...last
    }

    /// Nil for a steady effort that was cut short, or that has too many seconds without power.
    private static func effort(in rows: Range<Int>, of recording: Recording, test: FTPTest) -> PowerSeries? {
        let power = Summariser(recording, ftp: nil).series(of: rows)
        if test == .ramp { return power }
        let missingSeconds = rows.count - power.knownSeconds
        let isNearlyWhole = Double(missingSeconds) <= Double(rows.count) * mostMissingShare
        guard rows.count >= twentyMinutes, isNearlyWhole else { return nil }
        return power
    }
}
