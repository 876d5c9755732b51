/// How values are shown. Everything is stored in metric units.
public enum UnitSystem: String, CaseIterable, Sendable {
    case metric
    case imperial

    private static let metresPerMile = 1609.344
    private static let metresPerFoot = 0.3048
    private static let kilogramsPerPound = 0.453_592_37

    public var distanceUnit: String { self == .metric ? "km" : "mi" }
    public var speedUnit: String { self == .metric ? "km/h" : "mph" }
    public var heightUnit: String { self == .metric ? "m" : "ft" }
    public var weightUnit: String { self == .metric ? "kg" : "lb" }

    /// In ``distanceUnit``.
    public func distance(metres: Double) -> Double {
        metres / metresPerDistanceUnit
    }

    /// In ``speedUnit``.
    public func speed(metresPerSecond: Double) -> Double {
        distance(metres: metresPerSecond * 3600)
    }

    /// In ``heightUnit``.
    public func height(metres: Double) -> Double {
        metres / metresPerHeightUnit
    }

    /// In ``weightUnit``.
    public func weight(kilograms: Double) -> Double {
        kilograms / kilogramsPerWeightUnit
    }

    /// From a weight in ``weightUnit``.
    public func kilograms(weight: Double) -> Double {
        weight * kilogramsPerWeightUnit
    }

    private var metresPerDistanceUnit: Double { self == .metric ? 1000 : Self.metresPerMile }
    private var metresPerHeightUnit: Double { self == .metric ? 1 : Self.metresPerFoot }
    private var kilogramsPerWeightUnit: Double { self == .metric ? 1 : Self.kilogramsPerPound }
}
