import Quantities

/// Learns how much to ask of the trainer for a separate meter to read the target.
///
/// It averages the ratio of what was asked to what the meter read, allowing for the trainer's lag. That ratio is
/// the same whatever is asked, so this is no feedback loop and cannot oscillate.
struct PowerMatch: Sendable {
    private static let secondsToSettle = 5
    private static let gainRange = 0.75...1.3

    private(set) var gain = 1.0
    private var recentCommands: [Double] = []
    private var means: (asked: Double, read: Double, count: Double) = (0, 0, 0)

    /// Once a second.
    mutating func observe(command: Watts?, meter: Double?) {
        guard let command, let meter, command.value >= 50 else { return recentCommands = [] }
        let watts = Double(command.value)
        // After a step the trainer and the meter are both on their way, and comparing them teaches nothing.
        if let last = recentCommands.last, abs(watts - last) > 0.1 * last { recentCommands = [] }
        recentCommands = recentCommands.suffix(Self.secondsToSettle) + [watts]
        guard recentCommands.count > Self.secondsToSettle, let asked = recentCommands.suffix(5).mean,
            0.6...1.6 ~= asked / meter
        else { return }
        let weight = max(1 / (means.count + 1), 0.05)
        means = (
            means.asked + (asked - means.asked) * weight, means.read + (meter - means.read) * weight, means.count + 1
        )
        gain = (means.asked / means.read).clamped(to: Self.gainRange)
    }
}
