import Foundation
import Quantities

/// How the rider wants the trainer steered.
public struct TrainerSetting: Equatable, Codable, Sendable {
    public internal(set) var mode = TrainerMode.erg
    public private(set) var resistancePercent = 20
    /// Also holds in ERG mode while the step has no power target.
    public private(set) var gradePercent = 0.0

    /// Virtual, for a bike with one cog. The middle one changes nothing.
    public private(set) var gear = 12

    var gearRatio: Double { pow(1.06, Double(gear - 12)) }

    mutating func adjust(by notches: Int, isOnRoad: Bool) {
        let notches = notches.clamped(to: -100...100)
        if mode == .resistance {
            resistancePercent = (resistancePercent + notches * 5).clamped(to: 0...100)
        } else if isOnRoad {
            gear = (gear + notches).clamped(to: 1...24)
        } else {
            gradePercent = (gradePercent + Double(notches) / 2).clamped(to: -10...20)
        }
    }
}
