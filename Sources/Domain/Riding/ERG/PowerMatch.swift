import Quantities

/// Learns how much to ask of the trainer for a separate meter to read the target.
///
/// It averages the ratio of what was asked to what the meter read, allowing for the trainer's lag. That ratio is
/// the same whatever is asked, so this is no feedback loop and cannot oscillate.
struct PowerMatch: Sendable {
    private static let secondsToSettle = 4
    /// The share of a change that a usual trainer makes up in one second.
    private static let response = 0.4
    private static let gainRange = 0.75...1.3

    private(set) var gain = 1.0
    private var steady: (command: Double, takenUp: Double, seconds: Int)?
    private var means: (asked: Double, read: Double, count: Double) = (0, 0, 0)

    /// Once a second.
    mutating func observe(command: Watts?, meter: Double?) {
        guard let command, let meter, command.value >= 50 else { return steady = nil }
        let watts = Double(command.value)
        // Just after a step the trainer and the meter are both on their way, and comparing them teaches nothing.
        guard let last = steady, abs(watts - last.command) <= 0.15 * last.command else {
            return steady = (watts, meter * gain, 0)
        }
        let asked = last.takenUp + (last.command - last.takenUp) * Self.response
        steady = (watts, asked, last.seconds + 1)
        guard last.seconds >= Self.secondsToSettle, 0.6...1.6 ~= asked / meter else { return }
        // Later seconds weigh more at first, because the early ones still hold some of the step.
        let weight = max(2 / (means.count + 2), 0.05)
        means = (
            means.asked + (asked - means.asked) * weight, means.read + (meter - means.read) * weight, means.count + 1
        )
        gain = (means.asked / means.read).clamped(to: Self.gainRange)
    }
}
