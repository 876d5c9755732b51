import Physiology
import Quantities

/// What a workout would come to for one rider, if every power target were held exactly.
///
/// An FTP test has no load, work or W′ balance to forecast: its hard part is whatever the rider can give.
public struct WorkoutForecast: Sendable {
    public let workout: Workout
    /// Steps that end on distance or calories are as long in it as they are likely to take.
    public let timeline: Timeline
    public let ftp: Watts
    private let targets: PowerSeries

    public init(of workout: Workout, ftp: Watts) {
        self.workout = workout
        self.ftp = ftp
        timeline = Timeline(workout.timed(ftp: ftp))
        targets = timeline.series(ftp: ftp)
    }

    public init(of workout: Workout, ftps: SportFTPs) {
        self.init(of: workout, ftp: ftps[workout.sport])
    }

    public var mainWork: MainWork { MainWork(of: timeline, ftp: ftp, isTest: workout.test != nil) }

    /// TSS. Nil for a test, and for a workout with under 30 s of power targets.
    public var stress: Double? { expectedPower?.stress(ftp: ftp) }

    /// Its TSS, or for a test what one usually comes to.
    public var likelyLoad: Double { stress ?? workout.test?.usualLoad ?? 0 }

    /// IF. Nil wherever `stress` is.
    public var intensity: Double? { expectedPower?.intensity(ftp: ftp) }

    /// Nil for a test, and for a workout without power targets.
    public var kilojoules: Double? { expectedPower?.kilojoules }

    /// Of the steps that have a power target.
    public var secondsInZones: [Zone: Int] { targets.secondsInZones(ftp: ftp) }

    /// W′ balance in joules after each second, for a rider with the usual W′. Nil for a test.
    public var wPrimeBalance: [Double]? {
        guard let expectedPower else { return nil }
        return CriticalPower(assumedFrom: ftp).balance(over: expectedPower)
    }

    /// The second in which W′ runs out, which makes the workout look impossible. Nil if it lasts.
    public var exhaustionSecond: Int? {
        wPrimeBalance?.firstIndex { $0 < 0 }
    }

    private var expectedPower: PowerSeries? { workout.test == nil ? targets : nil }
}
