import Quantities

/// Release 1's rules have no record. Each number is held to a range in which a ride works.
struct CityRulesRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case crossingMetres = "crossing_m"
        case secondsToChoose = "choice_s"
        case metresPerTurn = "turn_m"
        case watts = "courier_w"
        case kilograms = "courier_kg"
    }

    private let crossingMetres: Double
    private let secondsToChoose: Int
    private let metresPerTurn: Double
    private let watts: Double
    private let kilograms: Double

    init?(_ rules: CityRules) {
        guard let pacesetter = rules.pacesetter else { return nil }
        crossingMetres = rules.crossingMetres
        secondsToChoose = rules.secondsToChoose
        metresPerTurn = rules.metresPerTurn
        watts = pacesetter.watts
        kilograms = pacesetter.kilograms
    }

    var rules: CityRules {
        CityRules(
            crossingMetres: crossingMetres.clamped(to: 0...100),
            secondsToChoose: secondsToChoose.clamped(to: 0...60),
            metresPerTurn: metresPerTurn.clamped(to: 0...1000),
            pacesetter: CityRules.Pacesetter(
                watts: watts.clamped(to: 1...2000), kilograms: kilograms.clamped(to: 10...400))
        )
    }
}
