import Quantities

/// What the training up to one day has left in the rider, in points of load a day.
public struct Fitness: Equatable, Sendable {
    public let day: Day
    /// Load averaged over 42 days (CTL).
    public let fitness: Double
    /// Load averaged over 7 days (ATL).
    public let fatigue: Double
    /// Yesterday's fitness less yesterday's fatigue (TSB).
    public let form: Double

    private static let fitnessDays = 42.0
    private static let fatigueDays = 7.0

    /// Every day from the first load on.
    public static func days(loads: [Day: Double], through last: Day) -> [Fitness] {
        guard let first = loads.keys.min(), first <= last else { return [] }
        var fitness = 0.0
        var fatigue = 0.0
        var days: [Fitness] = []
        for day in first...last {
            let load = loads[day] ?? 0
            let form = fitness - fatigue
            fitness += (load - fitness) / fitnessDays
            fatigue += (load - fatigue) / fatigueDays
            days.append(Fitness(day: day, fitness: fitness, fatigue: fatigue, form: form))
        }
        return days
    }
}
