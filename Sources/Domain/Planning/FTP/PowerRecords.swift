import Physiology
import Quantities
import Workouts

/// The power curves of a person's rides, from which their bests over any period follow.
public struct PowerRecords: Sendable {
    /// One ride's power curve, and when the ride began.
    public struct Ride: Sendable {
        let start: LocalTime
        let curve: PowerCurve

        public init(start: LocalTime, curve: PowerCurve) {
            self.start = start
            self.curve = curve
        }
    }

    private static let daysOfProof = 42
    /// A smaller gain is within a meter's error.
    private static let leastGain = 1.02

    private let rides: [Ride]

    public init(_ rides: [Ride]) {
        self.rides = rides
    }

    public var bestEver: PowerCurve { best { _ in true } }

    /// Of the rides that began on that day or later, by each ride's own calendar.
    public func best(since day: Day) -> PowerCurve {
        best { $0.start.day >= day }
    }

    /// Of the rides that began strictly before then, so that a ride is not compared with itself.
    public func best(beforeUnixTime time: Int) -> PowerCurve {
        best { $0.start.unixTime < time }
    }

    /// An FTP that rides of the last six weeks prove, if it is clearly above the rider's. A rider who has lowered
    /// theirs knows better than the rides before that.
    public func suggestedFTP(above current: Watts?, lastLowered: Day?, today: Day) -> Watts? {
        let sixWeeksAgo = today.advanced(by: -Self.daysOfProof)
        let since = max(sixWeeksAgo, lastLowered ?? sixWeeksAgo)
        guard let proven = best(since: since).provenFTP else { return nil }
        let least = (current ?? Watts(WorkoutLimits.ftp.lowerBound)) * Self.leastGain
        guard proven >= least, proven.value <= WorkoutLimits.ftp.upperBound else { return nil }
        return proven
    }

    private func best(of isIncluded: (Ride) -> Bool) -> PowerCurve {
        var best = PowerCurve()
        for ride in rides where isIncluded(ride) {
            best.raise(to: ride.curve)
        }
        return best
    }
}
