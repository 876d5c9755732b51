import Physiology
import Quantities

/// What the selected rows took of the rider's body.
extension ActivityAnalysis {
    /// A shorter stretch shows the heart's lag, and not its drift.
    private static let leastSecondsForDecoupling = 1200
    /// With more between normalized and average power, the ride was not steady enough to tell.
    private static let mostVariability = 1.1

    /// Nil without power or a weight.
    public var wattsPerKilogram: Double? {
        guard hasPower, let watts = summary.meanPower, let kilograms = activity.header.weightKilograms else {
            return nil
        }
        return watts / kilograms
    }

    /// By how many percent the watts for each heartbeat fell from the first half to the second.
    public var decoupling: Double? {
        let pairs = zip(summariser.power[rows], summariser.heartRate[rows]).compactMap { watts, bpm in
            watts.flatMap { watts in bpm.map { (watts: watts, bpm: $0) } }
        }
        guard pairs.count >= Self.leastSecondsForDecoupling, isSteady else { return nil }

        let halves = [pairs.prefix(pairs.count / 2), pairs.dropFirst(pairs.count / 2)]
        let ratios = halves.map { Double($0.map(\.watts).reduce(0, +)) / Double($0.map(\.bpm).reduce(0, +)) }
        guard ratios.allSatisfy({ $0.isFinite && $0 > 0 }) else { return nil }
        return (1 - ratios[1] / ratios[0]) * 100
    }

    /// Empty without heart rate.
    public func secondsInHeartRateZones(maximum: Int) -> [HeartRateZone: Int] {
        var seconds: [HeartRateZone: Int] = [:]
        for case let bpm? in summariser.heartRate[rows] {
            seconds[HeartRateZone(bpm: bpm, maximum: maximum), default: 0] += 1
        }
        return seconds
    }

    private var isSteady: Bool {
        guard let normalized = summary.normalizedPower, let mean = summary.meanPower else { return false }
        return normalized <= mean * Self.mostVariability
    }
}
