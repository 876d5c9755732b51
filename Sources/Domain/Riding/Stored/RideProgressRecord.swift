import Quantities
import Routes
import Workouts

/// A ride's progress as it is stored each second.
///
/// Decoding reads every version so far, and refuses values that no ride could have reached. It is stored apart from
/// its plan, so ask `RideProgress.fits(_:)` before riding on.
public struct RideProgressRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case version
        case position
        case scalePercent = "scale_pct"
        case trainer
        case beganAtMilliseconds = "began_at_ms"
        case clockMilliseconds = "clock_ms"
        case journey
        case hasEstimatedPower = "has_estimated_power"
        case lap
        case centimetres = "distance_cm"
        case calories = "energy_cal"
        case dragFactor = "drag_factor"
    }

    /// Beyond any ride, and far from overflowing as the ride adds to it.
    private static let totals = 0...10_000_000_000_000
    private static let seconds = 0.0...1e10

    public let progress: RideProgress

    public init(_ progress: RideProgress) {
        self.progress = progress
    }

    public init(from decoder: any Decoder) throws {
        switch try RecordVersion(ofRecordIn: decoder) {
        case .one:
            progress = try RideProgressVersion1(from: decoder).progress
        case .two:
            progress = try Self.progress(in: decoder.container(keyedBy: CodingKeys.self))
        }
        try checkPosition()
        try checkSettings()
        try checkTotals()
    }

    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(RecordVersion.current, forKey: .version)
        try values.encode(PositionRecord(progress.position), forKey: .position)
        try values.encode(progress.scalePercent, forKey: .scalePercent)
        try values.encode(TrainerSettingRecord(progress.trainer), forKey: .trainer)
        try values.encodeIfPresent(progress.beganAtMilliseconds, forKey: .beganAtMilliseconds)
        try values.encode(progress.clockMilliseconds, forKey: .clockMilliseconds)
        try values.encodeIfPresent(progress.journey.map { JourneyRecord($0) }, forKey: .journey)
        try values.encode(progress.hasEstimatedPower, forKey: .hasEstimatedPower)
        try values.encode(progress.lap, forKey: .lap)
        try values.encodeIfPresent(progress.centimetres, forKey: .centimetres)
        try values.encodeIfPresent(progress.calories, forKey: .calories)
        try values.encodeIfPresent(progress.dragFactor, forKey: .dragFactor)
    }

    private static func progress(in values: KeyedDecodingContainer<CodingKeys>) throws -> RideProgress {
        try RideProgress(
            position: values.decode(PositionRecord.self, forKey: .position).position,
            scalePercent: values.decode(Int.self, forKey: .scalePercent),
            trainer: values.decode(TrainerSettingRecord.self, forKey: .trainer).setting,
            beganAtMilliseconds: values.decodeIfPresent(Int.self, forKey: .beganAtMilliseconds),
            clockMilliseconds: values.decode(Int.self, forKey: .clockMilliseconds),
            journey: values.decodeIfPresent(JourneyRecord.self, forKey: .journey)?.journey,
            hasEstimatedPower: values.decode(Bool.self, forKey: .hasEstimatedPower),
            lap: values.decode(Int.self, forKey: .lap),
            centimetres: values.decodeIfPresent(Int.self, forKey: .centimetres),
            calories: values.decodeIfPresent(Int.self, forKey: .calories),
            dragFactor: values.decodeIfPresent(Int.self, forKey: .dragFactor)
        )
    }

    private func checkPosition() throws(Problem) {
        let position = progress.position
        try check("step", position.index, in: 0...WorkoutLimits.steps)
        try check("time into the step", position.offset, in: Self.seconds)
        try check("time left of the step", position.remaining, in: Self.seconds)
        for addedSeconds in position.extras.values {
            try check("time added to a step", addedSeconds, in: Self.seconds)
        }
    }

    private func checkSettings() throws(Problem) {
        let trainer = progress.trainer
        try check("scale", progress.scalePercent, in: Ride.scaleRange)
        try check("resistance", trainer.resistancePercent, in: TrainerSetting.resistancePercentRange)
        try check("grade", trainer.gradePercent, in: TrainerSetting.gradePercentRange)
        try check("gear", trainer.gear, in: TrainerSetting.gearRange)
    }

    private func checkTotals() throws(Problem) {
        try check("start", progress.beganAtMilliseconds, in: Self.totals)
        try check("clock", progress.clockMilliseconds, in: Self.totals)
        try check("lap", progress.lap, in: Self.totals)
        try check("distance", progress.centimetres, in: Self.totals)
        try check("energy", progress.calories, in: Self.totals)
    }
}
