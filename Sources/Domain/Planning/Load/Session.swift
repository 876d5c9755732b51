import Activities
import Physiology
import Quantities
import Strength

/// What is known of a day's strength workout besides its sets.
public struct StrengthDayNotes: Equatable, Sendable {
    /// As the person felt it, from 1 to 10.
    public let effort: Int?
    public let meanHeartRate: Double?

    public init(effort: Int? = nil, meanHeartRate: Double? = nil) {
        self.effort = effort
        self.meanHeartRate = meanHeartRate
    }
}

/// A ride, a strength workout or any other activity, as the history lists it.
public struct Session: Sendable {
    /// The record that it stands for. It is indirect, because lists sort and filter thousands of sessions.
    public indirect enum Source: Sendable {
        case activity(ActivityEntry)
        case strength(StrengthSession, StrengthDayNotes)
    }

    public let source: Source
    public let day: Day
    /// Seconds after that day's midnight.
    public let clock: Int
    public let seconds: Int
    public let load: Double
    public let basis: LoadBasis
    /// Simulated and replayed rides are listed, but count for nothing.
    public let counts: Bool

    public init(_ source: Source, heartRates: HeartRateLimits) {
        self.source = source
        let evidence: LoadEvidence
        switch source {
        case .activity(let entry):
            let start = entry.header.localStart
            day = start.day
            clock = start.unixTime + start.utcOffset - day.number * Day.seconds
            counts = entry.header.origin.isReal
            evidence = LoadEvidence(entry)
        case .strength(let workout, let notes):
            day = workout.day
            clock = workout.clock ?? 0
            counts = true
            evidence = LoadEvidence(workout, notes: notes)
        }
        seconds = evidence.seconds
        let estimate = evidence.load(heartRates: heartRates)
        load = estimate.value
        basis = estimate.basis
    }

    /// A strength workout's clock may run past its day's midnight.
    fileprivate var localSeconds: Int { day.number * Day.seconds + clock }

    public var sport: Sport {
        switch source {
        case .activity(let entry): entry.header.sport
        case .strength: .strength
        }
    }
}

extension [Session] {
    public var newestFirst: [Session] {
        sorted { $0.localSeconds > $1.localSeconds }
    }

    /// Fitness, fatigue and form on each day from the first session on.
    public func fitness(through lastDay: Day) -> [Fitness] {
        var loads: [Day: Double] = [:]
        for session in self where session.counts {
            loads[session.day, default: 0] += session.load
        }
        return Fitness.days(loads: loads, through: lastDay)
    }
}
