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
        return Fitness(on: first.advanced(by: -1)).days(through: last) { loads[$0] ?? 0 }
    }

    /// The days that follow this one.
    public func days(through last: Day, load: (Day) -> Double) -> [Fitness] {
        var days: [Fitness] = []
        var latest = self
        while latest.day < last {
            latest = latest.next(load: load(latest.day.advanced(by: 1)))
            days.append(latest)
        }
        return days
    }

    /// The form that it leaves for the next morning.
    public var nextForm: Double { fitness - fatigue }

    private func next(load: Double) -> Fitness {
        Fitness(
            day: day.advanced(by: 1),
            fitness: fitness + (load - fitness) / Self.fitnessDays,
            fatigue: fatigue + (load - fatigue) / Self.fatigueDays,
            form: nextForm
        )
    }
}

extension Fitness {
    /// Of someone who has long had that load each day.
    public init(on day: Day, steadyAt load: Double = 0) {
        self.init(day: day, fitness: load, fatigue: load, form: 0)
    }
}
