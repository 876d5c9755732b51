import Quantities

/// What a trainer's brake is asked to do.
public enum TrainerLoad: Equatable, Sendable {
    /// As little resistance as the trainer allows.
    case released
    /// ERG: the trainer holds this power at any cadence.
    case power(Watts)
    /// A share of the trainer's range, from 0 to 1.
    case resistance(Double)
    /// A simulated road. Uphill is positive.
    case grade(percent: Double)

    package var isPower: Bool {
        guard case .power = self else { return false }
        return true
    }
}

/// The loads that a trainer takes. Until it says otherwise, it is taken to have every mode.
public struct TrainerAbilities: Equatable, Sendable {
    private static let gradePercentRange = -40.0...40.0

    /// The watts that it can hold; nil if it has no ERG mode.
    ///
    /// With no stated range there is no low ceiling: one would cut sprints short.
    public var powerRange: ClosedRange<Int>? = 0...4000
    public var hasResistance = true
    public var hasGrade = true
    /// It can be calibrated by a spin-down.
    public var hasSpinDown = false

    public init() {}

    /// The nearest thing to `load` that this trainer can do, never `released`; nil if it can do nothing.
    public func fitting(_ load: TrainerLoad) -> TrainerLoad? {
        switch load {
        case .released:
            return lightestLoad
        case .power(let watts):
            guard let powerRange else { return lightestLoad }
            return .power(Watts(watts.value.clamped(to: powerRange)))
        case .resistance(let share):
            guard hasResistance else { return lightestLoad }
            return .resistance(share.clamped(to: 0...1))
        case .grade(let percent):
            guard hasGrade else { return lightestLoad }
            return .grade(percent: percent.clamped(to: Self.gradePercentRange))
        }
    }

    private var lightestLoad: TrainerLoad? {
        if hasGrade {
            return .grade(percent: 0)
        }
        if hasResistance {
            return .resistance(0)
        }
        guard let powerRange else { return nil }
        return .power(Watts(powerRange.lowerBound))
    }
}

/// Everyday values for simulated roads.
enum Road {
    static let rollingResistance = 0.004
    static let windKilogramsPerMetre = 0.51
}
