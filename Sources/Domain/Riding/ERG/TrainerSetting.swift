import Foundation
import Quantities

/// What the trainer is told to hold: the workout's power, a share of its resistance, or a grade.
public enum TrainerMode: String, CaseIterable, Sendable {
    case erg, resistance, slope
}

/// How the rider wants the trainer steered.
public struct TrainerSetting: Equatable, Sendable {
    static let resistancePercentRange = 0...100
    static let gradePercentRange = -10.0...20.0
    static let gearRange = 1...24
    private static let middleGear = 12
    private static let ratioBetweenGears = 1.06
    private static let resistancePercentPerNotch = 5
    private static let gradePercentPerNotch = 0.5
    /// Enough to cross any of the ranges, and too few to overflow.
    private static let notchRange = -100...100

    public internal(set) var mode = TrainerMode.erg
    /// Of the trainer's own range.
    public internal(set) var resistancePercent = 20
    /// Also holds in ERG mode while the step has no power target.
    public internal(set) var gradePercent = 0.0
    /// Virtual, for a bike with one cog. The middle one changes nothing.
    public internal(set) var gear = TrainerSetting.middleGear

    var gearRatio: Double { pow(Self.ratioBetweenGears, Double(gear - Self.middleGear)) }

    mutating func adjust(by notches: Int, isOnRoad: Bool) {
        let notches = notches.clamped(to: Self.notchRange)
        if mode == .resistance {
            let change = notches * Self.resistancePercentPerNotch
            resistancePercent = (resistancePercent + change).clamped(to: Self.resistancePercentRange)
        } else if isOnRoad {
            gear = (gear + notches).clamped(to: Self.gearRange)
        } else {
            let change = Double(notches) * Self.gradePercentPerNotch
            gradePercent = (gradePercent + change).clamped(to: Self.gradePercentRange)
        }
    }
}
