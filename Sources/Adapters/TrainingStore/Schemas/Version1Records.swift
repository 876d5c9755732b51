import Quantities
import Riding

/// The JSON that format 1 kept in `person.settings` and `logged_set.details`. Only its migration reads these.
enum Version1 {
    struct StrengthPlan: Decodable {
        struct Place: Decodable {
            private enum CodingKeys: String, CodingKey {
                case step, level
            }

            let step: Int
            let level: Int
        }

        private enum CodingKeys: String, CodingKey {
            case hasBar, restSeconds, days, places
        }

        let hasBar: Bool
        let restSeconds: Int
        /// By the weekday's number.
        let days: [Int: [String]]
        /// By ladder.
        let places: [String: Place]

        var record: StrengthPlanRecord {
            let trainingDays = days.filter { !$0.value.isEmpty }.sorted { $0.key < $1.key }
            let routines = trainingDays.map { weekday, ladders in
                let slots = ladders.map { RoutineRecord.Slot(ladder: $0) }
                return RoutineRecord(id: "day-\(weekday)", name: "", weekdays: [weekday], slots: slots)
            }
            let rungs = places.map { ladder, place in
                RungRecord(exerciseID: "\(ladder)-\(place.step)", level: place.level)
            }
            return StrengthPlanRecord(
                hasBar: hasBar,
                restSeconds: restSeconds,
                routines: routines,
                rungs: rungs.sorted { $0.exerciseID < $1.exerciseID }
            )
        }
    }

    /// The key "open" of a strength plan.
    struct OpenWorkout: Decodable {
        private enum CodingKeys: String, CodingKey {
            case day, startedAt, exercises, levels
        }

        let day: Day
        let startedAt: Int
        let exercises: [String]
        let levels: [Int]

        var record: AssignmentsRecord {
            AssignmentsRecord(items: zip(exercises, levels).map { AssignmentsRecord.Item(exercise: $0, level: $1) })
        }
    }

    struct PreferredSources: Decodable {
        private enum CodingKeys: String, CodingKey {
            case power, cadence, speed
            case heartRate = "heart_rate"
        }

        let power: SourceRecord?
        let cadence: SourceRecord?
        let speed: SourceRecord?
        let heartRate: SourceRecord?

        var record: PreferredSourcesRecord {
            PreferredSourcesRecord(power: power, cadence: cadence, speed: speed, heartRate: heartRate)
        }
    }

    struct SetDetails: Decodable {
        private enum CodingKeys: String, CodingKey {
            case workout, workoutSeconds, weight, weightUnit, distance, distanceUnit, effort, note
        }

        let workout: String?
        let workoutSeconds: Int?
        let weight: Double?
        let weightUnit: String?
        let distance: Double?
        let distanceUnit: String?
        let effort: Double?
        let note: String?

        func columns(assuming units: UnitSystem) -> Columns {
            [
                "workout_name": workout,
                "workout_s": workoutSeconds,
                "weight": weight,
                "weight_unit": weight == nil ? nil : weightUnit ?? units.weightUnit,
                "distance": distance,
                "distance_unit": distanceUnit,
                "rpe": effort,
                "note": note,
            ]
        }
    }
}
