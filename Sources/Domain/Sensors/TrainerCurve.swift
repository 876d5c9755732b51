import Quantities

/// Estimates power on a basic trainer from the speed of the wheel.
///
/// Watts are `linear × v + square × v² + cube × v³`, with v in km/h.
public struct TrainerCurve: Equatable, Sendable {
    private static let kilometresPerMile = 1.609344

    public let name: String
    public let linear: Double
    public let square: Double
    public let cube: Double

    /// Curves that the trainers' makers have published.
    public static let presets = [
        inMilesPerHour(name: "Kinetic Road Machine", linear: 5.244820, square: 0, cube: 0.019168),
        inMilesPerHour(name: "CycleOps Fluid 2", linear: 8.9788, square: -0.0137, cube: 0.0115),
    ]

    /// Takes the coefficients for a speed in km/h.
    public init(name: String, linear: Double, square: Double, cube: Double) {
        self.name = name
        self.linear = linear
        self.square = square
        self.cube = cube
    }

    /// Fits a curve to the power at 20 and at 40 km/h.
    ///
    /// Rolling drag rises with speed and a fan's or fluid's with its cube, so two points fix the mix.
    public init(wattsAt20 low: Double, wattsAt40 high: Double) throws(Problem) {
        let isPlausible = (10.0...1000.0).contains(low) && high >= 2 * low && high <= 8 * low
        guard isPlausible else {
            throw Problem("The power at 40 km/h must be 2 to 8 times the power at 20 km/h.")
        }
        let twentyCubed = 8000.0
        let fortyCubed = 64_000.0
        let cube = (high - 2 * low) / (fortyCubed - 2 * twentyCubed)
        let linear = (low - cube * twentyCubed) / 20
        self.init(name: "My own curve", linear: linear, square: 0, cube: cube)
    }

    /// The power that holds the wheel at `speed`; never below zero.
    public func watts(atMetresPerSecond speed: Double) -> Double {
        let kilometresPerHour = speed * 3.6
        let watts = ((cube * kilometresPerHour + square) * kilometresPerHour + linear) * kilometresPerHour
        return max(0, watts)
    }

    private static func inMilesPerHour(name: String, linear: Double, square: Double, cube: Double) -> TrainerCurve {
        TrainerCurve(
            name: name,
            linear: linear / kilometresPerMile,
            square: square / kilometresPerMile / kilometresPerMile,
            cube: cube / kilometresPerMile / kilometresPerMile / kilometresPerMile
        )
    }
}
