import Activities
import Physiology
import Quantities

/// What a ride's page opens with.
public struct RideReview: Sendable {
    /// An earlier ride of the same workout.
    public struct LastTime: Sendable {
        public let entry: ActivityEntry
        public let verdict: Verdict?

        public init(entry: ActivityEntry, verdict: Verdict?) {
            self.entry = entry
            self.verdict = verdict
        }
    }

    public var verdict: Verdict?
    /// The rider's level for its type, before and after it. Nil if it does not count toward that.
    public var levels: (before: Int, after: Int)?
    public var lastTime: LastTime?
    /// The best efforts that beat the rider's earlier ones, the shortest first.
    public let records: [(seconds: Int, watts: Double)]

    /// `best` is the rider's curve from before it.
    public init(of entry: ActivityEntry, against best: PowerCurve) {
        records = BestPowers.durations.compactMap { seconds in
            guard entry.header.canSetRecords, let watts = entry.summary.bestPower[seconds] else { return nil }
            return best.isBeaten(byWatts: watts, over: seconds) ? (seconds, watts) : nil
        }
    }
}
