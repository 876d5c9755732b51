import Quantities

public struct Fitness: Equatable, Sendable {
    public let day: Day
    /// Load averaged over 42 days and over 7.
    public let fitness: Double, fatigue: Double
    /// Yesterday's fitness less yesterday's fatigue.
    public let form: Double

    /// Every day from the first load on.
    public static func days(loads: [Day: Double], through last: Day) -> [Fitness] {
        guard let first = loads.keys.min(), first <= last else { return [] }
        var (fitness, fatigue) = (0.0, 0.0)
        return (first...last).map { day in
            let (load, form) = (loads[day] ?? 0, fitness - fatigue)
            (fitness, fatigue) = (fitness + (load - fitness) / 42, fatigue + (load - fatigue) / 7)
            return Fitness(day: day, fitness: fitness, fatigue: fatigue, form: form)
        }
    }
}

/// Load where there is no power: hours times intensity squared times 100, as for TSS.
public enum EstimatedLoad {
    /// Threshold is taken to lie at 85% of the way from the resting to the highest heart rate.
    public static func of(seconds: Int, heartRate: Double, resting: Int?, maximum: Int?) -> Double {
        let (low, high) = (Double(resting ?? 60), Double(maximum ?? 190))
        return load(seconds, intensity: ((heartRate - low) / (0.85 * (high - low))).clamped(to: 0...1.15))
    }

    /// Effort runs from 1 to 10.
    public static func of(seconds: Int, effort: Int) -> Double {
        load(seconds, intensity: 0.4 + 0.065 * Double(effort))
    }

    private static func load(_ seconds: Int, intensity: Double) -> Double {
        TrainingStress(intensity: intensity, seconds: seconds).score
    }
}
