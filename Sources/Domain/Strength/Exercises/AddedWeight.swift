import Quantities
import TextFormats

/// Weight that is carried in a set. A negative one is help, as from a band or a machine.
public struct AddedWeight: Equatable, Sendable {
    /// What a person may enter, in either unit.
    public static let limits: ClosedRange<Double> = -5000...5000

    public let value: Double
    public let units: UnitSystem

    public init(_ value: Double, in units: UnitSystem) {
        self.value = value
        self.units = units
    }

    public init(typed text: String, in units: UnitSystem) throws(Problem) {
        try self.init(TypedNumber("The weight", in: Self.limits, unit: units.weightUnit).read(text), in: units)
    }

    /// As a person who uses those units reads it.
    public init(kilograms: Double, shownIn units: UnitSystem) {
        self.init(units.weight(kilograms: kilograms).rounded(places: 2), in: units)
    }

    /// `unit` is as a file has it. Pounds are "lb", "lbs", "libras", "livres" or "pounds".
    init(_ value: Double, writtenUnit unit: String?) {
        let initial = unit?.first?.lowercased()
        self.init(value, in: initial == "l" || initial == "p" ? .imperial : .metric)
    }

    /// Other apps write help as the weight of an "assisted" exercise.
    package static func isHelp(inExerciseNamed name: String) -> Bool {
        name.lowercased().split { !$0.isLetter }.contains("assisted")
    }

    /// What one more pair of small plates adds.
    public static func increment(in units: UnitSystem) -> Double {
        units == .metric ? 2.5 : 5
    }

    /// More is probably a slip, and worth a question.
    public static func doubtAbove(in units: UnitSystem) -> Double {
        units == .metric ? 300 : 660
    }

    /// A weight that is typed in pounds as it was shown may be a few grams off.
    static func reaches(_ kilograms: Double, _ wanted: Double) -> Bool {
        kilograms > wanted - 0.01
    }

    /// To the gram, so that equal weights compare as equal.
    public var kilograms: Double { units.kilograms(weight: value).rounded(places: 3) }
}
