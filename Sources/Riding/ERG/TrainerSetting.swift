import Quantities

/// How the rider wants the trainer steered.
public struct TrainerSetting: Equatable, Codable, Sendable {
    public internal(set) var mode = TrainerMode.erg
    public private(set) var resistancePercent = 20
    /// Also holds in ERG mode while the step has no power target.
    public private(set) var gradePercent = 0.0

    mutating func adjust(by notches: Int) {
        let notches = notches.clamped(to: -100...100)
        if mode == .resistance {
            resistancePercent = (resistancePercent + notches * 5).clamped(to: 0...100)
        } else {
            gradePercent = (gradePercent + Double(notches) / 2).clamped(to: -10...20)
        }
    }
}
