import Quantities

/// A training zone by heart rate. The raw value is the number that riders know it by.
public enum HeartRateZone: Int, CaseIterable, Sendable {
    case veryEasy = 1
    case easy
    case moderate
    case hard
    case maximal

    /// For someone who has not given theirs.
    public static let usualMaximum = 190

    public init(bpm: Int, maximum: Int) {
        self = Self.allCases.last { bpm * 100 >= $0.firstPercent * maximum } ?? .veryEasy
    }

    /// Of the highest heart rate.
    public var firstPercent: Int { self == .veryEasy ? 0 : 40 + 10 * rawValue }

    /// Of the highest heart rate, in the middle of the zone as watches have it.
    public var usualShare: Double { Double(45 + 10 * rawValue) / 100 }

    public var name: String {
        switch self {
        case .veryEasy: "Very easy"
        case .easy: "Easy"
        case .moderate: "Moderate"
        case .hard: "Hard"
        case .maximal: "Maximal"
        }
    }
}
