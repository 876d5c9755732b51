import Quantities

/// Learns how much to ask of the trainer for a separate meter to read the target.
///
/// It averages the ratio of what was asked to what the meter read, allowing for the trainer's lag. That ratio is
/// the same whatever is asked, so this is no feedback loop and cannot oscillate.
struct PowerMatch: Sendable {
    /// A run of seconds in which the command has made no step.
    private struct Run {
        var commandWatts: Double
        /// How much of the command the trainer is reckoned to have reached.
        var takenUpWatts: Double
        var seconds = 0
    }

    private static let leastWatts = 50
    /// A greater change of the command, as a share of it, is a step.
    private static let mostSteadyChange = 0.15
    private static let secondsToSettle = 4
    /// The share of a change that a usual trainer makes up in one second.
    private static let response = 0.4
    private static let believableRatios = 0.6...1.6
    private static let leastWeight = 0.05
    private static let gainRange = 0.75...1.3

    /// What to multiply the target by.
    private(set) var gain = 1.0
    private var run: Run?
    private var meanAskedWatts = 0.0
    private var meanReadWatts = 0.0
    private var secondsCompared = 0.0

    /// Once a second.
    mutating func observe(command: Watts?, meter: Double?) {
        guard let command, let meter, command.value >= Self.leastWatts else {
            interrupt()
            return
        }
        let watts = Double(command.value)
        // Just after a step the trainer and the meter are both on their way, and comparing them teaches nothing.
        guard let last = run, abs(watts - last.commandWatts) <= Self.mostSteadyChange * last.commandWatts else {
            run = Run(commandWatts: watts, takenUpWatts: meter * gain)
            return
        }
        let takenUp = last.takenUpWatts + (last.commandWatts - last.takenUpWatts) * Self.response
        run = Run(commandWatts: watts, takenUpWatts: takenUp, seconds: last.seconds + 1)
        if last.seconds >= Self.secondsToSettle, Self.believableRatios.contains(takenUp / meter) {
            compare(asked: takenUp, read: meter)
        }
    }

    /// Keeps the gain, and lets the trainer settle again before learning more.
    mutating func interrupt() {
        run = nil
    }

    private mutating func compare(asked: Double, read: Double) {
        // Later seconds weigh more at first, because the early ones still hold some of the step.
        let weight = max(2 / (secondsCompared + 2), Self.leastWeight)
        meanAskedWatts += (asked - meanAskedWatts) * weight
        meanReadWatts += (read - meanReadWatts) * weight
        secondsCompared += 1
        gain = (meanAskedWatts / meanReadWatts).clamped(to: Self.gainRange)
    }
}
