/// A shape of workout that can be made at any length and level. The raw values are part of the workouts' ids.
public enum Family: String, CaseIterable, Sendable {
    case recovery
    case endurance
    case tempo
    case sweetSpot = "sweet-spot"
    case threshold
    case overUnder = "over-under"
    case vo2Max = "vo2-max"
    case thirtyThirty = "thirty-thirty"
    case anaerobic
    case sprint

    /// The first of that type. Nil for a test.
    public init?(_ type: WorkoutType) {
        guard let first = Self.allCases.first(where: { $0.type == type }) else { return nil }
        self = first
    }

    public var type: WorkoutType {
        switch self {
        case .recovery: .recovery
        case .endurance: .endurance
        case .tempo: .tempo
        case .sweetSpot: .sweetSpot
        case .threshold, .overUnder: .threshold
        case .vo2Max, .thirtyThirty: .vo2Max
        case .anaerobic: .anaerobic
        case .sprint: .sprint
        }
    }

    public var name: String {
        switch self {
        case .recovery: "Recovery"
        case .endurance: "Endurance"
        case .tempo: "Tempo"
        case .sweetSpot: "Sweet Spot"
        case .threshold: "Threshold"
        case .overUnder: "Over-Unders"
        case .vo2Max: "VO2 Max"
        case .thirtyThirty: "Thirty-Thirty"
        case .anaerobic: "Attacks"
        case .sprint: "Sprints"
        }
    }

    var purpose: String {
        switch self {
        case .recovery: "Light pedalling, to leave you fresher than you came."
        case .endurance: "Steady riding at a pace at which you could talk. It builds what all else stands on."
        case .tempo: "Brisk riding that builds endurance in less time."
        case .sweetSpot: "Just under your FTP: much of the gain of threshold work, for less of the strain."
        case .threshold: "At your FTP, to raise it."
        case .overUnder: "A little over your FTP and a little under, so that you learn to recover while working."
        case .vo2Max: "A few minutes at a time, as hard as your breathing allows."
        case .thirtyThirty: "Half a minute hard and half a minute easy, which adds up to long at your limit."
        case .anaerobic: "Short efforts well over your FTP, with time to recover."
        case .sprint: "A few seconds of all that you have, and then a long easy spell."
        }
    }

    /// For the start of each interval.
    var cue: String {
        switch self {
        case .recovery: "Light feet. Nothing to prove today."
        case .endurance: "Drop your shoulders, and have a drink."
        case .tempo: "Brisk, but you could still say a sentence."
        case .sweetSpot: "Firm and even."
        case .threshold: "Deep, steady breaths."
        case .overUnder: "Keep the cadence when it eases."
        case .vo2Max: "Start controlled, and finish strong."
        case .thirtyThirty: "Quick legs on each hard half."
        case .anaerobic: "Attack!"
        case .sprint: "Everything!"
        }
    }
}
