import Physiology
import Quantities

/// A way of measuring FTP. The raw values are those of a workout text's `Test:` line.
public enum FTPTest: String, Sendable {
    /// One-minute stairs until the rider gives out.
    case ramp
    /// Twenty minutes as hard as the rider can go.
    case twentyMinutes = "20min"

    /// The length of the best effort that counts.
    var effortSeconds: Int {
        switch self {
        case .ramp: 60
        case .twentyMinutes: 1200
        }
    }

    /// In TSS, with its warm-up.
    public var usualLoad: Double {
        switch self {
        case .ramp: 45
        case .twentyMinutes: 65
        }
    }

    /// FTP is this share of that effort's power.
    private var shareOfEffort: Double {
        switch self {
        case .ramp: 0.75
        case .twentyMinutes: 0.95
        }
    }

    /// From measured power, never from targets. Nil if the ride is too short, or the result is no credible FTP.
    public func ftp(from power: PowerSeries) -> Watts? {
        guard let best = power.best(over: effortSeconds) else { return nil }
        let ftp = Watts(rounding: best * shareOfEffort)
        return ftp.isCredibleFTP ? ftp : nil
    }

    /// The power of an effort that would give just that FTP.
    public func effort(giving ftp: Watts) -> Watts {
        ftp * (1 / shareOfEffort)
    }

    /// Whether the step is part of the effort that is measured.
    public func measures(_ step: Step) -> Bool {
        let seconds = step.seconds ?? 0
        switch self {
        case .ramp:
            let isStair = step.kind == .work || step.kind == .steady
            return isStair && seconds <= Double(effortSeconds)
        case .twentyMinutes:
            return step.target == nil && seconds == Double(effortSeconds)
        }
    }
}
