import Quantities

/// The heart rates of one person that targets are shares of.
public struct ReferenceHeartRates: Equatable, Sendable {
    public static let assumed = ReferenceHeartRates(threshold: nil, maximum: nil)
    /// Threshold heart rate, as a share of the maximum.
    public static let usualShareAtThreshold = 0.89

    /// Power changes this much more than heart rate does, each as a share of its threshold. It lays Coggan's zones
    /// of heart rate on his zones of power.
    private static let powerPerHeartRate = 1.4
    private static let likelyShares = 0.3...1.05

    public let threshold: Double
    public let maximum: Double

    /// One that is not known follows from the other.
    public init(threshold: Int?, maximum: Int?) {
        let fromThreshold = threshold.map { Double($0) / Self.usualShareAtThreshold }
        self.maximum = maximum.map(Double.init) ?? fromThreshold ?? Double(HeartRateZone.usualMaximum)
        self.threshold = threshold.map(Double.init) ?? self.maximum * Self.usualShareAtThreshold
    }

    /// The share of FTP at which the heart is likely to settle at that rate.
    public func likelyShareOfFTP(at bpm: Double) -> Double {
        (1 + (bpm / threshold - 1) * Self.powerPerHeartRate).clamped(to: Self.likelyShares)
    }
}
