import Quantities

/// A body weight in the units that it was typed in.
public struct TypedWeight: Sendable {
    private let value: Double
    private let units: UnitSystem

    public init(_ value: Double, units: UnitSystem) {
        self.value = value
        self.units = units
    }

    /// What a person can weigh, in those units.
    public static func range(in units: UnitSystem) -> ClosedRange<Double> {
        units.weight(kilograms: 20)...units.weight(kilograms: 300)
    }

    public var kilograms: Double { units.kilograms(weight: value) }

    /// A form shows a weight to a tenth. Sent back as it was shown, it is no new weight.
    public func isAsShown(kilograms: Double?) -> Bool {
        guard let kilograms else { return false }
        return value == units.weight(kilograms: kilograms).rounded(places: 1)
    }
}
