import Activities
import Physiology
import Quantities
import Workouts

extension Logbook {
    private static let (mostAbsentShare, mostPauseSeconds) = (0.05, 1200)

    /// What an FTP test found, or why it found nothing. Nil for any other ride.
    public static func testResult(of activity: Activity, workout: Workout?) -> Result<Watts, Problem>? {
        guard let test = workout?.test else { return nil }
        let (entries, recording) = (Timeline(workout).entries, activity.recording)
        let measured = (0..<recording.count).filter { row in
            recording[.step][row].flatMap { entries[safe: $0] }.map { test.measures($0.step) } == true
        }
        let tooShort = Problem(
            "It needs \(test == .ramp ? "a whole minute of the ramp" : "all twenty minutes") with power.")
        guard let first = measured.first, let last = measured.last else { return .failure(tooShort) }
        let power = Summariser(recording, ftp: nil).power
        let known = power[first...last].compactMap(\.self)
        // In a steady effort the mean can stand in for a short dropout. On a ramp it cannot.
        let isFilled = test != .ramp && Double(known.count) >= Double(last - first + 1) * (1 - mostAbsentShare)
        let filling = isFilled ? known.mean.map(Int.init(rounding:)) : nil
        let effort = (first...last).flatMap { row -> [Int?] in
            // A pause is rest, and counts as no power.
            let pause = row == first ? 0 : recording.time(at: row) - recording.time(at: row - 1) - 1
            return repeatElement(0, count: pause.clamped(to: 0...mostPauseSeconds)) + [power[row] ?? filling]
        }
        let isLongEnough = test == .ramp || last - first + 1 >= 1200
        return (isLongEnough ? test.ftp(from: PowerSeries(effort)) : nil).map { .success($0) } ?? .failure(tooShort)
    }
}
