import Activities
import Quantities
import Workouts

/// A reason to think that a test's result is not the rider's FTP.
public enum FTPTestDoubt: Equatable, Sendable {
    /// A ramp that is ridden to the end takes twice as long.
    case endedEarly(minutes: Int)
    case farBelow(Watts)

    private static let shortestFullRampSeconds = 8 * 60
    /// Even a long lay-off seldom costs more.
    private static let leastCredibleShare = 0.85

    /// Nil if there is none. `riddenWith` is the FTP that the rider had before it.
    public init?(result: Watts, recording: Recording, workout: Workout, riddenWith: Watts?) {
        guard let test = workout.test else { return nil }

        let seconds = FTPTestResult.measuredRows(of: recording, workout: workout, test: test)?.count ?? 0
        if test == .ramp, seconds < Self.shortestFullRampSeconds {
            self = .endedEarly(minutes: seconds / 60)
        } else if let riddenWith, result / riddenWith < Self.leastCredibleShare {
            self = .farBelow(riddenWith)
        } else {
            return nil
        }
    }
}
