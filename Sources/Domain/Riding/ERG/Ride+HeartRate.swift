import Physiology
import Quantities
import Workouts

extension Ride {
    /// What a step asks of the heart at `part` (0 to 1) of its length. The rider's scale moves it half as far as a
    /// power, and never past the maximum.
    public func heartRate(of step: Step, at part: Double) -> Double? {
        let rates = plan.kit.heartRates
        guard let written = step.target?.heartRate(at: part, for: rates) else { return nil }
        let scale = 1 + Double(progress.scalePercent - 100) / 200
        return min(written * scale, max(written, rates.maximum))
    }

    /// As `power(of:at:)`, and for a heart rate the power that it is likely to take this rider.
    func likelyPower(of step: Step, at part: Double) -> Watts? {
        guard let bpm = heartRate(of: step, at: part) else { return power(of: step, at: part) }
        return plan.ftp * plan.kit.heartRates.likelyShareOfFTP(at: bpm)
    }

    /// Nil unless the present step asks for a heart rate.
    var heartRateAim: HeartRateHold.Aim? {
        guard let step, let bpm = heartRate(of: step, at: progress.position.progress(in: timeline)) else { return nil }
        let likelyShare = plan.kit.heartRates.likelyShareOfFTP(at: bpm)
        return HeartRateHold.Aim(step: progress.position.index, bpm: bpm, likelyShare: likelyShare)
    }
}
