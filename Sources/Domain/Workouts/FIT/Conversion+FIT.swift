import Physiology
import Quantities

extension Conversion {
    private static let secondsPerStair = 30.0
    private static let mostStairs = 10

    /// Leaves only steps that FIT can hold: level ones, whose target is the middle of a range of whole numbers.
    mutating func simplifyForFIT() {
        settleUnits()
        edit(noting: "Slopes are written as steps with no target.") { step in
            if step.target?.unit == .grade {
                step.target = nil
            }
        }
        edit(noting: "Threshold heart rate is written as 89% of the maximum.") { step in
            guard let target = step.target, target.unit == .thresholdHeartRate else { return }
            let ends = [target.from, target.to].map { min(1, $0 * ReferenceHeartRates.usualShareAtThreshold) }
            step.target = Target(.maximumHeartRate, ends[0], to: ends[1])
        }
        change(noting: "Ramps are written as stairs of up to ten steps.", Self.stairs)
        edit(noting: "Targets are rounded to half a percent or half a watt.") { step in
            step.target = step.target.map(Self.roundedToHalves)
        }
    }

    private static func stairs(for step: Step) -> [Step] {
        guard let target = step.target, target.from != target.to else { return [step] }
        let rampSeconds = step.nominalSeconds ?? 0
        let count = Int(rounding: rampSeconds / secondsPerStair).clamped(to: 1...mostStairs)
        let stairSeconds = step.seconds.map { $0 / Double(count) }
        return (0..<count).map { index in
            let middle = (Double(index) + 0.5) / Double(count)
            var stair = step
            stair.seconds = stairSeconds
            stair.goal = step.goal.map { Goal($0.amount / Double(count), $0.unit) }
            stair.target = Target(target.unit, target.value(at: middle))
            return stair
        }
    }

    /// A target that is off only by floating-point noise stays as it is, so that no loss is reported.
    private static func roundedToHalves(_ target: Target) -> Target {
        guard target.unit != .pace else { return target }
        let halvesPerUnit: Double = target.unit.isShare ? 200 : 2
        let rounded = (target.from * halvesPerUnit).rounded() / halvesPerUnit
        guard abs(rounded - target.from) > 1e-9 else { return target }
        return Target(target.unit, rounded)
    }
}
