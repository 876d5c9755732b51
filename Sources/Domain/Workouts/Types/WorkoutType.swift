/// What a workout trains. The raw values are stored, and are those that `--json` prints.
public enum WorkoutType: String, CaseIterable, Sendable {
    case recovery
    case endurance
    case tempo
    case sweetSpot = "sweet_spot"
    case threshold
    case vo2Max = "vo2_max"
    case anaerobic
    case sprint
    case test

    public var name: String {
        switch self {
        case .recovery: "Recovery"
        case .endurance: "Endurance"
        case .tempo: "Tempo"
        case .sweetSpot: "Sweet spot"
        case .threshold: "Threshold"
        case .vo2Max: "VO2 max"
        case .anaerobic: "Anaerobic"
        case .sprint: "Sprint"
        case .test: "FTP test"
        }
    }

    /// It wants an easy day after it.
    public var isHard: Bool {
        switch self {
        case .recovery, .endurance, .tempo: false
        case .sweetSpot, .threshold, .vo2Max, .anaerobic, .sprint, .test: true
        }
    }
}
