import Quantities

public enum Zone: Int, CaseIterable, Sendable {
    case recovery = 1
    case endurance, tempo, threshold, vo2Max, anaerobic

    /// Rounds to a whole percent first, so that no value falls between two zones.
    public init(shareOfFTP share: Double) {
        let percent = Int(rounding: share * 100)
        self = Self.allCases.last { percent >= $0.firstPercent } ?? .recovery
    }

    public var firstPercent: Int {
        switch self {
        case .recovery: 0
        case .endurance: 60
        case .tempo: 76
        case .threshold: 90
        case .vo2Max: 105
        case .anaerobic: 119
        }
    }

    /// The share of FTP to ride at when a workout names only the zone.
    public var usualShare: Double { [0.50, 0.65, 0.81, 0.95, 1.10, 1.25][rawValue - 1] }

    public var name: String {
        switch self {
        case .recovery: "Recovery"
        case .endurance: "Endurance"
        case .tempo: "Tempo"
        case .threshold: "Threshold"
        case .vo2Max: "VO2 max"
        case .anaerobic: "Anaerobic"
        }
    }

    /// The zones that a ramp passes through, each with its part of the ramp's length, from 0 to 1.
    public static func crossed(from start: Double, to end: Double) -> [(zone: Zone, part: ClosedRange<Double>)] {
        let borders = allCases.dropFirst().map { ((Double($0.firstPercent) - 0.5) / 100 - start) / (end - start) }
        let cuts = [0] + borders.filter { $0 > 0 && $0 < 1 }.sorted() + [1]
        return zip(cuts, cuts.dropFirst()).map { (Zone(shareOfFTP: start + (end - start) * ($0 + $1) / 2), $0...$1) }
    }
}
