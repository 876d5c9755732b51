import Quantities
import Routes
import Sensors
import Workouts

/// A plan as release 1 wrote it.
struct RidePlanVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case workout
        case ftp
        case isFTPAssumed
        case kit
        case course
        case endsWithWorkout
        case endsAfterSeconds
    }

    private let workout: WorkoutRecord?
    private let ftp: Watts
    private let isFTPAssumed: Bool?
    private let kit: KitVersion1
    private let course: CourseRecord?
    private let endsWithWorkout: Bool
    private let endsAfterSeconds: Int?

    var plan: RidePlan {
        var plan = RidePlan(workout: workout?.workout, ftp: ftp, kit: kit.kit)
        plan.isFTPAssumed = isFTPAssumed
        plan.course = course?.course
        plan.endsWithWorkout = endsWithWorkout
        plan.endsAfterSeconds = endsAfterSeconds
        return plan
    }
}

private struct KitVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case equipment
        case curve
        case doublesMeter
        case difficultyPercent
    }

    private let equipment: EquipmentVersion1
    private let curve: TrainerCurveVersion1?
    private let doublesMeter: Bool?
    private let difficultyPercent: Int?

    var kit: Kit {
        var kit = Kit(equipment: equipment.equipment, curve: curve?.curve)
        kit.doublesMeter = doublesMeter
        kit.difficultyPercent = difficultyPercent
        return kit
    }
}

private struct EquipmentVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case wheelMillimetres
        case riderKilograms
    }

    private let wheelMillimetres: Int
    private let riderKilograms: Double

    var equipment: Equipment {
        Equipment(wheelMillimetres: wheelMillimetres, riderKilograms: riderKilograms)
    }
}
