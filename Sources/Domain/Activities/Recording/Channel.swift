import Quantities

/// What is recorded each second, as whole numbers. The raw values are part of the stored format.
public enum Channel: Int, CaseIterable, Sendable {
    /// Seconds since the activity's start. A jump of more than one is a pause.
    case time = 0
    case power = 1
    case cadence = 2
    case heartRate = 3
    case millimetresPerSecond = 4
    /// Since the start.
    case centimetres = 5
    /// Thousandths of a kilocalorie since the start.
    case calories = 6
    case targetPower = 7
    /// Changes whenever a step begins, also when the same step begins again.
    case lap = 8
    /// The index in the workout's timeline.
    case step = 9
    /// How many of the recording's beat intervals arrived in this second.
    case beats = 10
    /// Semicircles: 2³¹ of them make 180 degrees.
    case latitude = 11
    case longitude = 12
    /// Fifths of a metre, which is as fine as FIT holds it.
    case altitude = 13

    static let semicirclesPerDegree = Double(1 << 31) / 180

    /// A stored value in its everyday unit: metres, metres a second, kilocalories or degrees.
    /// The other channels are stored as they are read.
    public func measurement(fromStored value: Int) -> Double {
        Double(value) / storedPerUnit
    }

    /// The nearest stored value to a measurement in the channel's everyday unit.
    public func stored(fromMeasurement measurement: Double) -> Int {
        Int(rounding: measurement * storedPerUnit)
    }

    var storedPerUnit: Double {
        switch self {
        case .millimetresPerSecond, .calories: 1000
        case .centimetres: 100
        case .altitude: 5
        case .latitude, .longitude: Self.semicirclesPerDegree
        case .time, .power, .cadence, .heartRate, .targetPower, .lap, .step, .beats: 1
        }
    }
}
