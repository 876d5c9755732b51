import Activities
import Quantities

/// How an activity's header and summary lie in the table `activity`.
enum ActivityRow {
    static func columns(of activity: PackedActivity) -> Columns {
        let rest: Columns = ["elapsed_s": activity.elapsedSeconds, "curve": activity.curve]
        return columns(of: activity.header) + columns(of: activity.summary) + rest
    }

    static func entry(in row: Row) -> ActivityEntry {
        ActivityEntry(
            header: header(in: row),
            workoutID: row["workout_id"],
            elapsedSeconds: row["elapsed_s"],
            summary: summary(in: row)
        )
    }

    private static func columns(of header: ActivityHeader) -> Columns {
        [
            "id": header.id,
            "title": header.title,
            "origin": header.origin.rawValue,
            "start": header.start,
            "utc_offset": header.utcOffset,
            "ftp_w": header.ftp,
            "weight_kg": header.weightKilograms,
            "sport": header.sport.rawValue,
            "is_offset_known": header.isOffsetKnown,
            "is_virtual": header.isVirtual,
            "notes": header.notes,
            "effort": header.effort,
            "stated_m": header.stated.metres,
            "stated_kcal": header.stated.kilocalories,
            "stated_hr_bpm": header.stated.meanHeartRate,
            "has_estimated_power": header.hasEstimatedPower,
        ]
    }

    private static func header(in row: Row) -> ActivityHeader {
        var header = ActivityHeader(
            id: row["id"],
            title: row["title"],
            origin: Origin(rawValue: row["origin"]) ?? .imported,
            start: row["start"],
            utcOffset: row["utc_offset"],
            ftp: row["ftp_w"],
            weightKilograms: row["weight_kg"]
        )
        header.sport = Sport(rawValue: row["sport"]) ?? .other
        header.isOffsetKnown = row["is_offset_known"]
        header.isVirtual = row["is_virtual"]
        header.notes = row["notes"]
        header.effort = row["effort"]
        header.stated.metres = row["stated_m"]
        header.stated.kilocalories = row["stated_kcal"]
        header.stated.meanHeartRate = row["stated_hr_bpm"]
        header.hasEstimatedPower = row["has_estimated_power"]
        return header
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
        summary.maxSpeed = row["max_speed_m_per_s"]
        summary.bestPower[5] = row["best_5_w"] as Double?
        summary.bestPower[60] = row["best_60_w"] as Double?
        summary.bestPower[300] = row["best_300_w"] as Double?
        summary.bestPower[1200] = row["best_1200_w"] as Double?
        return summary
    }
}

extension Row {
    /// Of a row that has an activity's `start` and `utc_offset`.
    var localStart: LocalTime { LocalTime(unixTime: self["start"], utcOffset: self["utc_offset"]) }
}
