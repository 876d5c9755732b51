import Activities
import Quantities
import TextFormats
import TrainingStore

extension ActivityEntry: JSONConvertible {
    public var json: JSON { header.json(summary, warnings: []) }
}

extension ActivityHeader {
    public func json(_ summary: Summary, warnings: [String]) -> JSON {
        let best = Summary.bestPowerDurations.map {
            (String($0), summary.bestPower[$0]?.rounded(places: 1).json ?? .null)
        }
        let estimate = hasEstimatedPower ? ["Power was estimated from speed."] : []
        return [
            "kind": "activity", "id": id.isEmpty ? nil : id, "title": title, "sport": sport.rawValue,
            "origin": origin.rawValue, "start_time": start == 0 ? nil : localStart.iso,
            "utc_offset_s": isOffsetKnown ? utcOffset : nil,
            "recorded_s": summary.recordedSeconds, "mean_power_w": summary.meanPower?.rounded(places: 1),
            "max_power_w": summary.maxPower, "mean_hr_bpm": summary.meanHeartRate?.rounded(places: 1),
            "max_hr_bpm": summary.maxHeartRate, "mean_cadence_rpm": summary.meanCadence?.rounded(places: 1),
            "distance_m": summary.metres?.rounded(places: 1), "np_w": summary.normalizedPower?.rounded(places: 1),
            "intensity_factor": summary.intensity?.rounded(places: 3), "tss": summary.stress?.rounded(places: 1),
            "work_kj": summary.kilojoules?.rounded(places: 2), "energy_kcal": summary.kilocalories?.rounded(places: 1),
            "best_power_w": JSON.object(best), "ftp_w": ftp?.value, "is_power_estimated": hasEstimatedPower,
            "warnings": warnings + estimate,
        ]
    }
}
