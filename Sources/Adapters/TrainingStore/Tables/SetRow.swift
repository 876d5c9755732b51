import Quantities
import Strength

/// The columns of `logged_set`.
enum SetRow {
    /// All but those that say which set it is.
    static func columns(of set: LoggedSet) -> Columns {
        [
            "day": set.day,
            "clock": set.clock,
            "utc_offset": set.utcOffset,
            "exercise": set.exercise.id,
            "written_name": set.writtenName,
            "reps": set.reps,
            "seconds": set.seconds,
            "side": set.side?.rawValue,
            "is_warm_up": set.isWarmUp,
            "weight": set.details.weight,
            "weight_unit": set.details.weightUnit,
            "distance": set.details.distance,
            "distance_unit": set.details.distanceUnit,
            "rpe": set.details.effort,
            "note": set.details.note,
            "workout_name": set.details.workout,
            "workout_s": set.details.workoutSeconds,
        ]
    }

    static func set(in row: Row, of exercise: Exercise) -> LoggedSet {
        var set = LoggedSet(id: row["id"], day: row["day"], exercise: exercise)
        set.clock = row["clock"]
        set.utcOffset = row["utc_offset"]
        set.writtenName = row["written_name"]
        set.reps = row["reps"]
        set.seconds = row["seconds"]
        set.side = (row["side"] as String?).flatMap(LoggedSet.Side.init(rawValue:))
        set.isWarmUp = row["is_warm_up"]
        set.details.weight = row["weight"]
        set.details.weightUnit = row["weight_unit"]
        set.details.distance = row["distance"]
        set.details.distanceUnit = row["distance_unit"]
        set.details.effort = row["rpe"]
        set.details.note = row["note"]
        set.details.workout = row["workout_name"]
        set.details.workoutSeconds = row["workout_s"]
        return set
    }
}
