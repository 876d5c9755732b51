import Activities
import Quantities

/// How an activity's header and summary lie in the table `activity`.
enum ActivityRow {
    static func columns(of header: ActivityHeader, figures: ActivityFigures) -> Columns {
        let rest: Columns = [
            "ftp_w": header.ftp,
            "ftp_source": header.ftpSource?.rawValue,
            "elapsed_s": figures.elapsedSeconds,
            "outline": OutlineBlob.bytes(of: figures.outline),
            "curve": CurveBlob.bytes(of: figures.curve),
            "erg_m": figures.erg?.metres,
            "erg_bests": ErgBestsText.text(of: figures.erg?.bests ?? [:]),
        ]
        return HeaderRow.columns(of: header) + columns(of: figures.summary) + rest
    }

    static func entry(in row: Row) -> ActivityEntry {
        var header = HeaderRow.header(in: row)
        header.ftp = row["ftp_w"]
        header.ftpSource = FTPSource(rawValue: row["ftp_source"])
        return ActivityEntry(
            header: header,
            workoutID: row["workout_id"],
            elapsedSeconds: row["elapsed_s"],
            summary: summary(in: row)
        )
    }

    static func figures(in row: Row) -> ActivityFigures {
        ActivityFigures(
            elapsedSeconds: row["elapsed_s"],
            summary: summary(in: row),
            outline: OutlineBlob.outline(in: row["outline"]),
            curve: CurveBlob.curve(in: row["curve"]),
            erg: ergFigures(in: row)
        )
    }

    static func ergFigures(in row: Row) -> ErgFigures? {
        guard let metres: Double = row["erg_m"] else { return nil }
        return ErgFigures(metres: metres, bests: ErgBestsText.bests(in: row["erg_bests"]))
    }

    private static func columns(of summary: Summary) -> Columns {
        [
            "power_s": summary.powerSeconds,
            "recorded_s": summary.recordedSeconds,
            "mean_power_w": summary.meanPower,
            "max_power_w": summary.maxPower,
            "np_w": summary.normalizedPower,
            "intensity": summary.intensity,
            "tss": summary.stress,
            "work_kj": summary.kilojoules,
            "energy_kcal": summary.kilocalories,
            "mean_hr_bpm": summary.meanHeartRate,
            "max_hr_bpm": summary.maxHeartRate,
            "mean_cadence_rpm": summary.meanCadence,
            "max_cadence_rpm": summary.maxCadence,
            "distance_m": summary.metres,
            "ascent_m": summary.ascentMetres,
            "max_speed_m_per_s": summary.maxSpeed,
            "best_5_w": summary.bestPower[5],
            "best_60_w": summary.bestPower[60],
            "best_300_w": summary.bestPower[300],
            "best_1200_w": summary.bestPower[1200],
        ]
    }

    private static func summary(in row: Row) -> Summary {
        let powerSeconds: Int = row["power_s"]
        var summary = Summary(recordedSeconds: row["recorded_s"])
        summary.powerSeconds = powerSeconds
        summary.meanPower = row["mean_power_w"]
        summary.maxPower = row["max_power_w"]
        summary.normalizedPower = row["np_w"]
        summary.intensity = row["intensity"]
        summary.stress = row["tss"]
        summary.kilojoules = row["work_kj"]
        summary.kilocalories = row["energy_kcal"]
        summary.meanHeartRate = row["mean_hr_bpm"]
        summary.maxHeartRate = row["max_hr_bpm"]
        summary.meanCadence = row["mean_cadence_rpm"]
        summary.maxCadence = row["max_cadence_rpm"]
        summary.metres = row["distance_m"]
        summary.ascentMetres = row["ascent_m"]
        summary.maxSpeed = row["max_speed_m_per_s"]
        summary.bestPower[5] = row["best_5_w"]
        summary.bestPower[60] = row["best_60_w"]
        summary.bestPower[300] = row["best_300_w"]
        summary.bestPower[1200] = row["best_1200_w"]
        return summary
    }
}
