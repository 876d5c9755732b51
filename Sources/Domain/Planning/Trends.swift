import Activities
import Physiology
import Quantities
import Strength

/// A ride, a strength workout or any other activity, as the history lists it.
public struct Session: Sendable {
    public enum Source: Sendable {
        case activity(ActivityHeader, Summary)
        case strength(StrengthSession, effort: Int?, heartRate: Double?)
    }

    public enum Basis: String, Sendable {
        case power
        case heartRate = "heart rate"
        case effort = "your effort"
        case assumed = "an assumed effort"
    }

    public let source: Source
    public let day: Day
    public let clock: Int
    public let seconds: Int
    public let load: Double
    public let basis: Basis
    /// Simulated and replayed rides are listed, but count for nothing.
    public let counts: Bool

    /// Load comes from power if at least half the time has it, else the effort that the rider gave, else heart rate,
    /// else an effort of 5 for strength and 3 for the rest.
    public init(_ source: Source, restingHeartRate: Int?, maximumHeartRate: Int?) {
        self.source = source
        let (stress, effort, heartRate, usualEffort): (Double?, Int?, Double?, Int)
        switch source {
        case .activity(let header, let summary):
            day = header.localStart.day
            (clock, seconds, counts) = (
                header.start + header.utcOffset - day.number * 86_400, summary.recordedSeconds, header.origin.isReal
            )
            stress = summary.powerSeconds * 2 >= seconds && summary.maxPower ?? 0 > 0 ? summary.stress : nil
            (effort, heartRate, usualEffort) = (header.effort, summary.meanHeartRate, header.sport == .strength ? 5 : 3)
        case .strength(let session, let felt, let beats):
            (day, clock, seconds, counts) = (session.day, session.clock ?? 0, session.seconds, true)
            (stress, effort, heartRate, usualEffort) = (nil, felt, beats, 5)
        }
        if let stress {
            (load, basis) = (stress, .power)
        } else if effort == nil, let heartRate {
            (load, basis) = (
                EstimatedLoad.of(
                    seconds: seconds, heartRate: heartRate, resting: restingHeartRate, maximum: maximumHeartRate),
                .heartRate
            )
        } else {
            (load, basis) = (
                EstimatedLoad.of(seconds: seconds, effort: effort ?? usualEffort), effort == nil ? .assumed : .effort
            )
        }
    }

    public var sport: Sport { if case .activity(let header, _) = source { header.sport } else { .strength } }
}

public struct Week: Sendable {
    public let start: Day
    public private(set) var sessions = 0
    public private(set) var seconds = 0
    public private(set) var load = 0.0

    /// Every week that touches those days, also the empty ones.
    public static func all(of sessions: [Session], in days: ClosedRange<Day>, beginningOn first: Weekday) -> [Week] {
        let start = days.lowerBound.startOfWeek(beginningOn: first)
        var weeks = stride(from: start, through: days.upperBound, by: 7).map { Week(start: $0) }
        for session in sessions where session.counts && session.day >= start && session.day <= days.upperBound {
            let index = start.distance(to: session.day) / 7
            weeks[index].sessions += 1
            weeks[index].seconds += session.seconds
            weeks[index].load += session.load
        }
        return weeks
    }
}

extension [Session] {
    public func fitness(through day: Day) -> [Fitness] {
        Fitness.days(loads: Dictionary(filter(\.counts).map { ($0.day, $0.load) }, uniquingKeysWith: +), through: day)
    }
}
