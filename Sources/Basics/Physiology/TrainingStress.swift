import Quantities

/// How hard a ride was for one rider. An hour at FTP has an intensity of 1 and a score of 100.
public struct TrainingStress: Equatable, Sendable {
    /// Intensity factor (IF): normalized power as a share of FTP.
    public let intensity: Double
    /// Training stress score (TSS): hours times intensity squared times 100.
    public let score: Double

    private static let secondsPerPointAtThreshold = 36.0

    /// `seconds` counts only those with a power reading.
    public init(normalizedPower: Double, seconds: Int, ftp: Watts) {
        self.init(intensity: normalizedPower / Double(ftp.value), seconds: seconds)
    }

    init(intensity: Double, seconds: Int) {
        self.intensity = intensity
        score = intensity * intensity * Double(seconds) / Self.secondsPerPointAtThreshold
    }
}
