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
    /// Of a steady effort's seconds, so many may be missing and still be filled in.
    private static let mostMissingShare = 0.05

    /// Nil for a ride that was no test.
    public init?(recording: Recording, workout: Workout?) {
        guard let workout, let test = workout.test else { return nil }
        guard let rows = Self.measuredRows(of: recording, workout: workout, test: test),
            test == .ramp || rows.count >= Self.twentyMinutes,
            let ftp = test.ftp(from: Self.effort(in: rows, of: recording, test: test))
        else {
            self = .tooShort(test)
            return
        }
        self = .ftp(ftp)
    }

    /// From the first second in a measured step to the last.
    private static func measuredRows(of recording: Recording, workout: Workout, test: FTPTest) -> ClosedRange<Int>? {
        let entries = Timeline(workout).entries
        let stepIndices = recording[.step]
        let measured = (0..<recording.count).filter { row in
            guard let index = stepIndices[row], let entry = entries[safe: index] else { return false }
            return test.measures(entry.step)
        }
        guard let first = measured.first, let last = measured.last else { return nil }
        return first...last
    }

    private static func effort(in rows: ClosedRange<Int>, of recording: Recording, test: FTPTest) -> PowerSeries {
        let power = Summariser(recording, ftp: nil).power
        // In a steady effort the mean can stand in for a short dropout. On a ramp it cannot.
        let standIn = test == .ramp ? nil : meanIfNearlyWhole(power[rows])
        var seconds: [Int?] = []
        for row in rows {
            if row > rows.lowerBound {
                // A pause is rest, and counts as no power. Past the test's own length, more of it changes nothing.
                let pause = recording.time(at: row) - recording.time(at: row - 1) - 1
                seconds += repeatElement(0, count: pause.clamped(to: 0...twentyMinutes))
            }
            seconds.append(power[row] ?? standIn)
        }
        return PowerSeries(seconds)
    }

    private static func meanIfNearlyWhole(_ power: ArraySlice<Int?>) -> Int? {
        let known = power.compactMap { $0 }
        guard Double(known.count) >= Double(power.count) * (1 - mostMissingShare) else { return nil }
        return known.mean.map(Int.init(rounding:))
    }
}
