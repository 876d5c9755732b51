import Sensors

/// A trainer's curve as release 1 wrote it. The coefficients are for a speed in km/h.
struct TrainerCurveVersion1: Decodable {
    private enum CodingKeys: String, CodingKey {
        case name
        case linear
        case square
        case cube
    }

    private let name: String
    private let linear: Double
    private let square: Double
    private let cube: Double

    var curve: TrainerCurve {
        TrainerCurve(name: name, linear: linear, square: square, cube: cube)
    }
}
