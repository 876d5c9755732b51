struct TrainerSettingRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case mode
        case resistancePercent = "resistance_pct"
        case gradePercent = "grade_pct"
        case gear
    }

    private let mode: TrainerModeRecord
    private let resistancePercent: Int
    private let gradePercent: Double
    private let gear: Int

    init(_ setting: TrainerSetting) {
        mode = TrainerModeRecord(setting.mode)
        resistancePercent = setting.resistancePercent
        gradePercent = setting.gradePercent
        gear = setting.gear
    }

    var setting: TrainerSetting {
        TrainerSetting(mode: mode.mode, resistancePercent: resistancePercent, gradePercent: gradePercent, gear: gear)
    }
}

/// The same in every version.
enum TrainerModeRecord: String, Codable {
    case erg
    case resistance
    case slope

    init(_ mode: TrainerMode) {
        switch mode {
        case .erg: self = .erg
        case .resistance: self = .resistance
        case .slope: self = .slope
        }
    }

    var mode: TrainerMode {
        switch self {
        case .erg: .erg
        case .resistance: .resistance
        case .slope: .slope
        }
    }
}
