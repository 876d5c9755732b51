import Physiology
import Quantities

public enum FTPTest: String, Codable, Sendable {
    case ramp
    case twentyMinutes = "20min"

    /// From measured power, never from targets.
    public func ftp(from power: PowerSeries) -> Watts? {
        let watts = self == .ramp ? power.best(over: 60).map { $0 * 0.75 } : power.best(over: 1200).map { $0 * 0.95 }
        return watts.map(Watts.init(rounding:)).flatMap { WorkoutLimits.ftp ~= $0.value ? $0 : nil }
    }

    /// Whether the step is part of the effort that is measured.
    public func measures(_ step: Step) -> Bool {
        self == .ramp
            ? [.work, .steady].contains(step.kind) && step.seconds ?? 0 <= 60
            : step.seconds == 1200 && step.target == nil
    }
}
