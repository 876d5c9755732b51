import Physiology
import Quantities

/// The power, pace, slope or heart rate of a step. It runs in a straight line from `from` to `to` over the step.
public struct Target: Hashable, Sendable {
    /// What `from` and `to` count. The raw values are those that `paincave inspect --json` prints.
    public enum Unit: String, Sendable {
        /// A share of FTP: 0.75 is 75%.
        case ftp
        case watts
        /// A slope in percent.
        case grade = "grade_pct"
        /// The seconds of an `ErgPace`.
        case pace = "pace_s"
        case bpm
        /// Shares, as of FTP.
        case thresholdHeartRate = "threshold_hr"
        case maximumHeartRate = "max_hr"
    }

    public var unit: Unit
    public var from: Double
    public var to: Double

    /// Without `to`, the target is steady.
    public init(_ unit: Unit, _ from: Double, to: Double? = nil) {
        self.unit = unit
        self.from = from
        self.to = to ?? from
    }

    /// `progress` runs from 0 at the step's start to 1 at its end.
    public func value(at progress: Double) -> Double {
        from + (to - from) * progress.clamped(to: 0...1)
    }

    /// In beats a minute. Nil unless it is a target of heart rate.
    public func heartRate(at progress: Double, for rates: ReferenceHeartRates) -> Double? {
        switch unit {
        case .bpm: value(at: progress)
        case .thresholdHeartRate: value(at: progress) * rates.threshold
        case .maximumHeartRate: value(at: progress) * rates.maximum
        case .ftp, .watts, .grade, .pace: nil
        }
    }

    var isRamp: Bool {
        from != to
    }
}

extension Target.Unit {
    public var isHeartRate: Bool {
        self == .bpm || self == .thresholdHeartRate || self == .maximumHeartRate
    }

    var isShare: Bool {
        self == .ftp || self == .thresholdHeartRate || self == .maximumHeartRate
    }

    /// As text formats write a value: a share becomes a percentage.
    func written(_ value: Double) -> Double {
        isShare ? value * 100 : value
    }
}
