import Strength

/// The column `logged_set.details`.
struct SetDetailsRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case version, workout, weight, distance, note
        case workoutSeconds = "workout_s"
        case weightUnit = "weight_unit"
        case distanceUnit = "distance_unit"
        case effort = "rpe"
    }

    var version = RecordVersion()
    let workout: String?
    let workoutSeconds: Int?
    let weight: Double?
    let weightUnit: String?
    let distance: Double?
    let distanceUnit: String?
    let effort: Double?
    let note: String?

    var details: LoggedSet.Details {
        var details = LoggedSet.Details()
        details.workout = workout
        details.workoutSeconds = workoutSeconds
        details.weight = weight
        details.weightUnit = weightUnit
        details.distance = distance
        details.distanceUnit = distanceUnit
        details.effort = effort
        details.note = note
        return details
    }
}

extension SetDetailsRecord {
    init(_ details: LoggedSet.Details) {
        self.init(
            workout: details.workout,
            workoutSeconds: details.workoutSeconds,
            weight: details.weight,
            weightUnit: details.weightUnit,
            distance: details.distance,
            distanceUnit: details.distanceUnit,
            effort: details.effort,
            note: details.note
        )
    }
}
