import Activities
import Quantities

/// The columns that the tables `source` and `activity` have in common.
enum HeaderRow {
    static func columns(of header: ActivityHeader) -> Columns {
        [
            "id": header.id,
            "title": header.title,
            "origin": header.origin.rawValue,
            "start": header.start,
            "utc_offset": header.utcOffset,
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
            "stated_ftp_w": header.stated.ftp,
            "drag_factor": header.stated.dragFactor,
            "stated_power_w": header.stated.meanPower,
            "stated_cadence_rpm": header.stated.meanCadence,
            "stated_work_s": header.stated.workSeconds,
            "stated_rest_m": header.stated.restMetres,
            "ridden_ftp_w": header.riddenWith?.watts,
            "ridden_ftp_source": header.riddenWith?.source.rawValue,
        ]
    }

    /// Without the FTP that it is scored with, which only an activity has.
    static func header(in row: Row) -> ActivityHeader {
        var header = ActivityHeader(
            id: row["id"],
            title: row["title"],
            origin: Origin(rawValue: row["origin"]) ?? .imported,
            start: row["start"],
            utcOffset: row["utc_offset"],
            ftp: nil,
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
        header.stated.ftp = row["stated_ftp_w"]
        header.stated.dragFactor = row["drag_factor"]
        header.stated.meanPower = row["stated_power_w"]
        header.stated.meanCadence = row["stated_cadence_rpm"]
        header.stated.workSeconds = row["stated_work_s"]
        header.stated.restMetres = row["stated_rest_m"]
        if let watts: Watts = row["ridden_ftp_w"] {
            header.riddenWith = ChosenFTP(watts, from: FTPSource(rawValue: row["ridden_ftp_source"]) ?? .ridden)
        }
        return header
    }
}

extension Row {
    /// Of a row that has an activity's `start` and `utc_offset`.
    var localStart: LocalTime { LocalTime(unixTime: self["start"], utcOffset: self["utc_offset"]) }
}
