/// How values are shown. Everything is stored in metric units.
public enum UnitSystem: String, CaseIterable, Codable, Sendable {
    case metric, imperial

    public var distanceUnit: String { self == .metric ? "km" : "mi" }
    public var speedUnit: String { self == .metric ? "km/h" : "mph" }
    public var heightUnit: String { self == .metric ? "m" : "ft" }
    public var weightUnit: String { self == .metric ? "kg" : "lb" }

    public func distance(metres: Double) -> Double { metres / (self == .metric ? 1000 : 1609.344) }
    public func speed(metresPerSecond: Double) -> Double { distance(metres: metresPerSecond * 3600) }
    public func height(metres: Double) -> Double { metres / (self == .metric ? 1 : 0.3048) }
    public func weight(kilograms: Double) -> Double { kilograms / kilogramsPerUnit }
    public func kilograms(weight: Double) -> Double { weight * kilogramsPerUnit }

    private var kilogramsPerUnit: Double { self == .metric ? 1 : 0.453_592_37 }
}
