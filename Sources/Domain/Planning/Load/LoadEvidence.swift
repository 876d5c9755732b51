import Activities
import Physiology
import Strength

/// What a session's load rests on.
public enum LoadBasis: Sendable {
    case power, heartRate, givenEffort, assumedEffort
}

/// A person's resting and maximum heart rate. Nil is what they have not given.
public struct HeartRateLimits: Sendable {
    public let resting: Int?
    public let maximum: Int?

    public init(resting: Int?, maximum: Int?) {
        self.resting = resting
        self.maximum = maximum
    }
}

/// All that can tell how hard a session was.
struct LoadEvidence {
    struct Load {
        let value: Double
        let basis: LoadBasis
    }

    private static let assumedStrengthEffort = 5
    private static let assumedOtherEffort = 3

    let seconds: Int
    private let stress: Double?
    private let givenEffort: Int?
    private let meanHeartRate: Double?
    private let assumedEffort: Int

    init(_ activity: ActivityEntry) {
        let summary = activity.summary
        let hasPowerHalfTheTime = summary.powerSeconds * 2 >= summary.recordedSeconds
        let hasWorkingMeter = (summary.maxPower ?? 0) > 0 || summary.statedPower != nil
        seconds = summary.recordedSeconds
        stress = hasPowerHalfTheTime && hasWorkingMeter ? summary.stress : nil
        givenEffort = activity.header.effort
        meanHeartRate = summary.meanHeartRate
        assumedEffort = activity.header.sport == .strength ? Self.assumedStrengthEffort : Self.assumedOtherEffort
    }

    init(_ workout: StrengthSession, notes: StrengthDayNotes) {
        seconds = workout.seconds
        stress = nil
        givenEffort = notes.effort
        meanHeartRate = notes.meanHeartRate
        assumedEffort = Self.assumedStrengthEffort
    }

    /// From the best evidence that there is.
    func load(heartRates: HeartRateLimits) -> Load {
        if let stress {
            return Load(value: stress, basis: .power)
        }
        if let givenEffort {
            return Load(value: EstimatedLoad.of(seconds: seconds, effort: givenEffort), basis: .givenEffort)
        }
        if let meanHeartRate {
            let value = EstimatedLoad.of(
                seconds: seconds,
                heartRate: meanHeartRate,
                resting: heartRates.resting,
                maximum: heartRates.maximum
            )
            return Load(value: value, basis: .heartRate)
        }
        return Load(value: EstimatedLoad.of(seconds: seconds, effort: assumedEffort), basis: .assumedEffort)
    }
}
