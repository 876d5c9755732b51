import Quantities
import Routes
import Sensors
import Workouts

/// A ride's plan as it is stored with the ride under way, and at the head of a capture.
///
/// Decoding reads every version so far, and refuses a plan that could not be ridden.
public struct RidePlanRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case version
        case workout
        case sport
        case waitsForOthers = "waits_for_others"
        case ftpWatts = "ftp_w"
        case isFTPAssumed = "is_ftp_assumed"
        case kit
        case course
        case outing
        case endsWithWorkout = "ends_with_workout"
        case endsAfterSeconds = "ends_after_s"
    }

    private static let wheelMillimetres = 500...4000
    private static let riderKilograms = 20.0...300.0
    private static let difficultyPercent = 0...100
    private static let heartRates = 80...240

    public let plan: RidePlan

    public init(_ plan: RidePlan) {
        self.plan = plan
    }

    public init(from decoder: any Decoder) throws {
        switch try RecordVersion(ofRecordIn: decoder) {
        case .one:
            plan = try RidePlanVersion1(from: decoder).plan
        case .two:
            plan = try Self.plan(in: decoder.container(keyedBy: CodingKeys.self))
        }
        try checkLimits()
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(RecordVersion.current, forKey: .version)
        try values.encodeIfPresent(plan.workout.map { WorkoutRecord($0) }, forKey: .workout)
        try values.encodeIfPresent(plan.sport == .cycling ? nil : plan.sport.rawValue, forKey: .sport)
        try values.encodeIfPresent(plan.waitsForOthers ? true : nil, forKey: .waitsForOthers)
        try values.encode(plan.ftp, forKey: .ftpWatts)
        try values.encodeIfPresent(plan.isFTPAssumed, forKey: .isFTPAssumed)
        try values.encode(KitRecord(plan.kit), forKey: .kit)
        try values.encodeIfPresent(plan.course.map { CourseRecord($0) }, forKey: .course)
        try values.encodeIfPresent(plan.outing == Outing() ? nil : OutingRecord(plan.outing), forKey: .outing)
        try values.encode(plan.endsWithWorkout, forKey: .endsWithWorkout)
        try values.encodeIfPresent(plan.endsAfterSeconds, forKey: .endsAfterSeconds)
    }

    private static func plan(in values: KeyedDecodingContainer<CodingKeys>) throws -> RidePlan {
        var plan = try RidePlan(
            workout: values.decodeIfPresent(WorkoutRecord.self, forKey: .workout)?.workout,
            ftp: values.decode(Watts.self, forKey: .ftpWatts),
            kit: values.decode(KitRecord.self, forKey: .kit).kit
        )
        plan.sport = try values.decodeIfPresent(String.self, forKey: .sport).flatMap(Sport.init) ?? .cycling
        plan.waitsForOthers = try values.decodeIfPresent(Bool.self, forKey: .waitsForOthers) ?? false
        plan.isFTPAssumed = try values.decodeIfPresent(Bool.self, forKey: .isFTPAssumed)
        plan.course = try values.decodeIfPresent(CourseRecord.self, forKey: .course)?.course
        plan.outing = try values.decodeIfPresent(OutingRecord.self, forKey: .outing)?.outing ?? Outing()
        plan.endsWithWorkout = try values.decode(Bool.self, forKey: .endsWithWorkout)
        plan.endsAfterSeconds = try values.decodeIfPresent(Int.self, forKey: .endsAfterSeconds)
        return plan
    }

    /// The course's record has checked the course.
    private func checkLimits() throws(Problem) {
        try check("FTP", plan.ftp.value, in: WorkoutLimits.ftp)
        try check("wheel size", plan.kit.equipment.wheelMillimetres, in: Self.wheelMillimetres)
        try check("rider's weight", plan.kit.equipment.riderKilograms, in: Self.riderKilograms)
        try check("difficulty", plan.kit.difficultyPercent, in: Self.difficultyPercent)
        try check("threshold heart rate", plan.kit.thresholdHeartRate, in: Self.heartRates)
        try check("maximum heart rate", plan.kit.maximumHeartRate, in: Self.heartRates)
        try plan.workout?.checkLimits()
    }
}

private struct KitRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case wheelMillimetres = "wheel_mm"
        case riderKilograms = "rider_kg"
        case curve = "trainer_curve"
        case doublesMeter = "doubles_meter"
        case difficultyPercent = "difficulty_pct"
        case thresholdHeartRate = "threshold_hr_bpm"
        case maximumHeartRate = "max_hr_bpm"
    }

    private let wheelMillimetres: Int
    private let riderKilograms: Double
    private let curve: TrainerCurveRecord?
    private let doublesMeter: Bool?
    private let difficultyPercent: Int?
    private let thresholdHeartRate: Int?
    private let maximumHeartRate: Int?

    init(_ kit: Kit) {
        wheelMillimetres = kit.equipment.wheelMillimetres
        riderKilograms = kit.equipment.riderKilograms
        curve = kit.curve.map { TrainerCurveRecord($0) }
        doublesMeter = kit.doublesMeter
        difficultyPercent = kit.difficultyPercent
        thresholdHeartRate = kit.thresholdHeartRate
        maximumHeartRate = kit.maximumHeartRate
    }

    var kit: Kit {
        let equipment = Equipment(wheelMillimetres: wheelMillimetres, riderKilograms: riderKilograms)
        var kit = Kit(equipment: equipment, curve: curve?.curve)
        kit.doublesMeter = doublesMeter
        kit.difficultyPercent = difficultyPercent
        kit.thresholdHeartRate = thresholdHeartRate
        kit.maximumHeartRate = maximumHeartRate
        return kit
    }
}
