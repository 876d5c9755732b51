import Quantities

/// An outing as it is stored with a ride's plan, which has the version.
public struct OutingRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case brakes
        case company
        case raceFTP = "race_ftp_w"
        case climbs
    }

    private let brakes: Bool
    private let company: CompanyRecord?
    private let raceFTP: Watts?
    private let climbs: [TimedClimbRecord]

    public init(_ outing: Outing) {
        brakes = outing.brakes
        company = outing.company.map(CompanyRecord.init)
        raceFTP = outing.raceFTP
        climbs = outing.climbs.map(TimedClimbRecord.init)
    }

    public var outing: Outing {
        var outing = Outing()
        outing.brakes = brakes
        outing.company = company?.company
        outing.raceFTP = raceFTP
        outing.climbs = climbs.compactMap(\.timedClimb)
        return outing
    }
}

private struct CompanyRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case kind
        case wattsPerKilogram = "w_per_kg"
        case watts = "power_w"
    }

    private let kind: String
    private let wattsPerKilogram: Double
    private let watts: UInt16

    init(_ company: Company) {
        kind = company.kind.rawValue
        wattsPerKilogram = company.wattsPerKilogram
        watts = UInt16(rounding: company.watts)
    }

    var company: Company? {
        let pace = wattsPerKilogram.clamped(to: Company.wattsPerKilogramRange)
        return Company.Kind(rawValue: kind).map { Company(kind: $0, wattsPerKilogram: pace, watts: Double(watts)) }
    }
}

private struct TimedClimbRecord: Codable, Sendable {
    private enum CodingKeys: String, CodingKey {
        case start = "start_m"
        case end = "end_m"
        case rise = "rise_m"
        case bestSplits = "best_splits_s"
    }

    private let start: Double
    private let end: Double
    private let rise: Double
    private let bestSplits: [Double]

    init(_ timed: TimedClimb) {
        start = timed.climb.start
        end = timed.climb.end
        rise = timed.climb.rise
        bestSplits = timed.bestSplits
    }

    /// Nil unless it could lie on a route.
    var timedClimb: TimedClimb? {
        guard start >= 0, end > start + 1, end <= Route.mostMetres else { return nil }
        return TimedClimb(climb: Climb(start: start, end: end, rise: rise), bestSplits: bestSplits)
    }
}
