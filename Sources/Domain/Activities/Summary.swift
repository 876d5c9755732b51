import Physiology
import Quantities

/// Figures for an activity or one of its laps. Stored beside the samples, and always recomputable from them.
///
/// Power is in watts. A figure is nil where there were no readings to give it.
public struct Summary: Equatable, Sendable {
    /// Without pauses.
    public var recordedSeconds: Int
    /// Those of them with a power reading.
    public var powerSeconds = 0
    public var meanPower: Double?
    public var maxPower: Int?
    public var normalizedPower: Double?
    /// The intensity factor (IF).
    public var intensity: Double?
    /// The training stress score (TSS).
    public var stress: Double?
    /// The work done at the pedals.
    public var kilojoules: Double?
    /// The energy that the rider spent.
    public var kilocalories: Double?
    public var meanHeartRate: Double?
    public var maxHeartRate: Int?
    /// While pedalling, as bike computers give it.
    public var meanCadence: Double?
    public var maxCadence: Int?
    public var metres: Double?
    public var ascentMetres: Double?
    /// In metres a second.
    public var maxSpeed: Double?
    public var bestPower = BestPowers()

    public init(recordedSeconds: Int) {
        self.recordedSeconds = recordedSeconds
    }

    /// With the intensity and stress that its own figures give for that FTP. Only a guided sport has them, and
    /// not from a meter that read nothing but zeros.
    public func scored(ftp: Watts?, sport: Sport) -> Summary {
        let isScored = sport.isGuided && !hasIdlePowerMeter
        var summary = self
        summary.score(ftp: isScored ? ftp : nil)
        return summary
    }

    /// Without its power figures, if the meter read nothing but zeros.
    public var withoutIdlePowerMeter: Summary {
        guard hasIdlePowerMeter else { return self }
        var summary = self
        summary.meanPower = nil
        summary.maxPower = nil
        summary.normalizedPower = nil
        summary.kilojoules = nil
        return summary
    }

    mutating func score(ftp: Watts?) {
        guard let ftp, let normalizedPower = normalizedPower ?? statedPower else {
            intensity = nil
            stress = nil
            return
        }
        let load = TrainingStress(normalizedPower: normalizedPower, seconds: powerSeconds, ftp: ftp)
        intensity = load.intensity
        stress = load.score
    }

    /// A mean that came with no samples, from a Logbook result.
    public var statedPower: Double? { maxPower == nil ? meanPower : nil }

    /// Some devices write zeros when they have no meter at all.
    private var hasIdlePowerMeter: Bool { maxPower == 0 }
}
