import Activities
import Quantities
import TextFormats

extension ActivityEntry {
    var json: JSON { header.json(summary: summary, warnings: []) }

    /// One line of a list.
    var line: String {
        let figures = [
            Figure.clock(Double(summary.recordedSeconds)),
            "\(Figure.whole(summary.meanPower)) W",
            "NP \(Figure.whole(summary.normalizedPower))",
            "IF \(Figure.decimal(summary.intensity, places: 2))",
            "load \(Figure.whole(summary.stress))",
            "\(Figure.whole(summary.kilojoules)) kJ",
            "\(Figure.whole(summary.kilocalories)) kcal",
        ]
        let start = header.localStart
        let mark = header.origin.isReal ? "" : " (\(header.origin.rawValue))"
        let cells = [
            id.rawValue,
            "\(start.day.iso) \(start.clockText)",
            header.title.singleLine + mark,
            figures.joined(separator: ", "),
        ]
        return cells.filter { !$0.isEmpty }.joined(separator: "  ")
    }
}

extension ActivityHeader {
    /// A file that is only inspected has no id, and may have no date.
    func json(summary: Summary, warnings: [String]) -> JSON {
        let bestPower = BestPowers.durations.map { seconds in
            (key: String(seconds), value: summary.bestPower[seconds]?.rounded(places: 1).json ?? .null)
        }
        let estimate = hasEstimatedPower ? ["Power was estimated from speed."] : []
        let identity: JSON = [
            "kind": "activity",
            "id": id.rawValue.isEmpty ? nil : id,
            "title": title,
            "sport": sport.rawValue,
            "origin": origin.rawValue,
            "start_time": start == 0 ? nil : localStart.iso,
            "utc_offset_s": isOffsetKnown ? utcOffset : nil,
        ]
        // A Logbook result has its tenths.
        let exactSeconds = stated.workSeconds.flatMap { Int(rounding: $0) == summary.recordedSeconds ? $0 : nil }
        let figures: JSON = [
            "recorded_s": exactSeconds?.json ?? summary.recordedSeconds.json,
            "mean_power_w": summary.meanPower?.rounded(places: 1),
            "max_power_w": summary.maxPower,
            "mean_hr_bpm": summary.meanHeartRate?.rounded(places: 1),
            "max_hr_bpm": summary.maxHeartRate,
            "mean_cadence_rpm": summary.meanCadence?.rounded(places: 1),
            "distance_m": summary.metres?.rounded(places: 1),
            "ascent_m": summary.ascentMetres?.rounded(places: 1),
            "rest_distance_m": stated.restMetres,
            "drag_factor": stated.dragFactor,
            "np_w": summary.normalizedPower?.rounded(places: 1),
            "intensity_factor": summary.intensity?.rounded(places: 3),
            "tss": summary.stress?.rounded(places: 1),
            "work_kj": summary.kilojoules?.rounded(places: 2),
            "energy_kcal": summary.kilocalories?.rounded(places: 1),
            "best_power_w": JSON.object(bestPower),
            "ftp_w": ftp?.value,
            "ftp_source": ftpSource?.rawValue,
            "is_power_estimated": hasEstimatedPower,
            "warnings": warnings + estimate,
        ]
        return identity.merging(figures)
    }
}
