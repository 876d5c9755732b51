import Routes

/// A ride's progress as release 1 wrote it.
struct RideProgressVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case position
        case scalePercent
        case trainer
        case beganAtMilliseconds
        case clockMilliseconds
        case journey
        case hasEstimatedPower
        case lap
        case centimetres
        case calories
    }

    private let position: PositionVersion1
    private let scalePercent: Int
    private let trainer: TrainerSettingVersion1
    private let beganAtMilliseconds: Int?
    private let clockMilliseconds: Int
    private let journey: JourneyRecord?
    private let hasEstimatedPower: Bool
    private let lap: Int
    private let centimetres: Int?
    private let calories: Int?

    var progress: RideProgress {
        RideProgress(
            position: position.position,
            scalePercent: scalePercent,
            trainer: trainer.setting,
            beganAtMilliseconds: beganAtMilliseconds,
            clockMilliseconds: clockMilliseconds,
            journey: journey?.journey,
            hasEstimatedPower: hasEstimatedPower,
            lap: lap,
            centimetres: centimetres,
            calories: calories
        )
    }
}

private struct PositionVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case index
        case offset
        case remaining
        case extras
    }

    private let index: Int
    private let offset: Double
    private let remaining: Double?
    private let extras: [Int: Double]

    var position: Position {
        Position(index: index, offset: offset, remaining: remaining, extras: extras)
    }
}

private struct TrainerSettingVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case mode
        case resistancePercent
        case gradePercent
        case gear
    }

    private let mode: TrainerModeRecord
    private let resistancePercent: Int
    private let gradePercent: Double
    private let gear: Int

    var setting: TrainerSetting {
        TrainerSetting(mode: mode.mode, resistancePercent: resistancePercent, gradePercent: gradePercent, gear: gear)
    }
}
