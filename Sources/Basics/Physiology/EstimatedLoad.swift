import Quantities

/// Load where there is no power: TSS, with an intensity that is estimated in another way.
public enum EstimatedLoad {
    private static let usualRestingHeartRate = 60
    private static let thresholdShareOfReserve = 0.85
    private static let plausibleIntensity = 0...1.15

    private static let intensityWithoutEffort = 0.4
    private static let intensityPerPointOfEffort = 0.065

    /// Threshold is taken to lie at 85% of the way from the resting to the highest heart rate.
    /// A usual rate stands in for either where it is nil.
    public static func of(seconds: Int, heartRate: Double, resting: Int?, maximum: Int?) -> Double {
        let resting = Double(resting ?? usualRestingHeartRate)
        let reserve = Double(maximum ?? HeartRateZone.usualMaximum) - resting
        let intensity = (heartRate - resting) / (thresholdShareOfReserve * reserve)
        return TrainingStress(intensity: intensity.clamped(to: plausibleIntensity), seconds: seconds).score
    }

    /// Effort runs from 1 to 10.
    public static func of(seconds: Int, effort: Int) -> Double {
        let intensity = intensityWithoutEffort + intensityPerPointOfEffort * Double(effort)
        return TrainingStress(intensity: intensity, seconds: seconds).score
    }
}
