import Quantities

/// Estimates power on a basic trainer from the speed of the wheel.
public struct TrainerCurve: Equatable, Codable, Sendable {
    public let name: String
    /// Watts are `linear × v + square × v² + cube × v³`, with v in km/h.
    private let linear: Double, square: Double, cube: Double

    public static let presets = [
        TrainerCurve("Kinetic Road Machine", perMileAnHour: (5.244820, 0, 0.019168)),
        TrainerCurve("CycleOps Fluid 2", perMileAnHour: (8.9788, -0.0137, 0.0115)),
    ]

    /// Rolling drag rises with speed and a fan's or fluid's with its cube, so two points fix the mix.
    public init(wattsAt20 low: Double, wattsAt40 high: Double) throws(Problem) {
        guard 10...1000 ~= low, (2 * low)...(8 * low) ~= high else {
            throw Problem("The power at 40 km/h must be 2 to 8 times the power at 20 km/h.")
        }
        (name, square, cube) = ("My own curve", 0, (high - 2 * low) / 48_000)
        linear = (low - cube * 8000) / 20
    }

    private init(_ name: String, perMileAnHour terms: (Double, Double, Double)) {
        let mile = 1.609344
        (self.name, linear, square, cube) = (name, terms.0 / mile, terms.1 / mile / mile, terms.2 / mile / mile / mile)
    }

    public func watts(atMetresPerSecond speed: Double) -> Double {
        let kilometresAnHour = speed * 3.6
        return max(0, ((cube * kilometresAnHour + square) * kilometresAnHour + linear) * kilometresAnHour)
    }
}
