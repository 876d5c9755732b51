import Quantities

/// A training zone by power. The raw value is the number that riders know it by.
public enum Zone: Int, CaseIterable, Sendable {
    case recovery = 1
    case endurance
    case tempo
    case threshold
    case vo2Max
    case anaerobic

    /// Rounds to a whole percent first, so that no value falls between two zones.
    public init(shareOfFTP share: Double) {
        let percent = Int(rounding: share * 100)
        self = Self.allCases.last { percent >= $0.firstPercent } ?? .recovery
    }

    /// The lowest whole percent of FTP that is in the zone.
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
    public var usualShare: Double {
        switch self {
        case .recovery: 0.50
        case .endurance: 0.65
        case .tempo: 0.81
        case .threshold: 0.95
        case .vo2Max: 1.10
        case .anaerobic: 1.25
        }
    }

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

    /// The zones that a ramp between two shares of FTP passes through, each with its part of the ramp's length,
    /// from 0 to 1.
    public static func crossed(from start: Double, to end: Double) -> [(zone: Zone, part: ClosedRange<Double>)] {
        guard start != end else { return [(zone: Zone(shareOfFTP: start), part: 0...1)] }
        let rise = end - start
        let borders = allCases.dropFirst().map { ($0.lowestShare - start) / rise }
        let bordersOnRamp = borders.filter { $0 > 0 && $0 < 1 }.sorted()
        let cuts: [Double] = [0] + bordersOnRamp + [1]
        return zip(cuts, cuts.dropFirst()).map { from, to in
            let shareInTheMiddle = start + rise * (from + to) / 2
            return (zone: Zone(shareOfFTP: shareInTheMiddle), part: from...to)
        }
    }

    /// The lowest share of FTP that rounds into the zone.
    private var lowestShare: Double { (Double(firstPercent) - 0.5) / 100 }
}
