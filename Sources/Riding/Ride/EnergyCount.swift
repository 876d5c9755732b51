import Activities
import Physiology

/// The energy of each second: the bike's own figure, or else one from power.
struct EnergyCount: Sendable {
    private var held: (kilocalories: Double, secondsLeft: Int)?

    /// Power is held over a short dropout as the summary holds it, so that energy and work agree.
    mutating func kilocalories(in second: MeasuredSecond) -> Double? {
        if let counted = second.kilocalories {
            held = nil
            return counted
        }
        if let watts = second.values[.power] {
            held = (PowerSeries.kilocalories(kilojoules: watts.rounded() / 1000), Summariser.secondsHeld)
        } else {
            held = held.flatMap { $0.secondsLeft > 0 ? ($0.kilocalories, $0.secondsLeft - 1) : nil }
        }
        return held?.kilocalories
    }
}
