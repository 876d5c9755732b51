import Quantities

/// What is known of one FTMS trainer, from what it states and what it refuses, and so the command for each load.
struct FTMSTrainer: Sendable {
    /// For a trainer that states none. It fits in a command of either width.
    private static let defaultResistanceTenths = 0...250

    private(set) var abilities = TrainerAbilities()
    private var resistanceRange: FTMSRange?
    private var takesWideResistance = true

    /// Nil for a machine that takes no target at all.
    func command(for load: TrainerLoad) -> FTMSCommand? {
        switch abilities.fitting(load) {
        case .power(let watts): .power(watts)
        case .grade(let percent): .simulation(FTMSSimulation(gradePercent: percent))
        case .resistance(let share): .resistance(tenths: resistanceTenths(at: share), isWide: takesWideResistance)
        case .released, nil: nil
        }
    }

    mutating func readFeatures(_ bytes: [UInt8]) {
        guard let targets = try? FTMSTargets(features: bytes) else { return }
        if !targets.contains(.power) {
            abilities.powerRange = nil
        }
        abilities.hasResistance = targets.contains(.resistance)
        abilities.hasGrade = targets.contains(.simulation)
        abilities.hasSpinDown = targets.contains(.spinDown)
    }

    mutating func readPowerRange(_ bytes: [UInt8]) {
        let hasERG = abilities.powerRange != nil
        guard hasERG, let range = try? FTMSRange(bytes).usable else { return }
        abilities.powerRange = range
    }

    mutating func readResistanceRange(_ bytes: [UInt8]) {
        resistanceRange = try? FTMSRange(bytes)
    }

    /// Gives up a form of command that the trainer has refused. False if the refusal teaches nothing.
    mutating func adapt(toRefusalOf command: FTMSCommand, with result: FTMSResult) -> Bool {
        switch (command, result) {
        case (.resistance(_, isWide: true), .invalidParameter): takesWideResistance = false
        case (.power, .notSupported): abilities.powerRange = nil
        case (.resistance, .notSupported): abilities.hasResistance = false
        case (.simulation, .notSupported): abilities.hasGrade = false
        default: return false
        }
        return true
    }

    private func resistanceTenths(at share: Double) -> Int {
        let range = resistanceRange?.usable ?? Self.defaultResistanceTenths
        let step = max(1, resistanceRange?.step ?? 1)
        let span = Double(range.upperBound - range.lowerBound)
        let steps = Int(rounding: share * span / Double(step))
        let tenths = range.lowerBound + steps * step
        return tenths.clamped(to: range)
    }
}
