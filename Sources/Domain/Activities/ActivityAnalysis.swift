import Physiology
import Quantities

/// The figures of an activity, or of the stretch of it that is selected.
public struct ActivityAnalysis {
    /// A line needs two points.
    private static let fewestRows = 2

    public let activity: Activity
    /// The selected rows of the recording.
    public let rows: Range<Int>
    public let summariser: Summariser
    /// Of the selected rows.
    public let summary: Summary

    /// Selects the rows from `start` up to `end`, moved as little as it takes to lie within the recording and to
    /// hold two of its rows. Nil is the recording's own start or end.
    ///
    /// `whole` is the activity's stored summary. It is used where everything is selected, because it also has the
    /// totals that a file stated.
    public init(of activity: Activity, whole: Summary, from start: Int? = nil, to end: Int? = nil) {
        let count = activity.recording.count
        self.activity = activity
        rows = Self.stretch(from: start ?? 0, to: end ?? count, rowCount: count)
        summariser = Summariser(activity.recording, ftp: activity.header.sport.isGuided ? activity.header.ftp : nil)
        summary = rows.count == count ? whole.withoutIdlePowerMeter : summariser.summary(of: rows)
    }

    public var isWholeActivity: Bool { rows.count == activity.recording.count }

    /// Whether there is power in the selected rows, and its sport goes by power.
    public var hasPower: Bool {
        let maxPower = summary.maxPower ?? 0
        return activity.header.sport.isGuided && maxPower > 0
    }

    /// Of the selected rows. Nil unless it was done on a Concept2 machine.
    public var meanPace: ErgPace? {
        guard activity.header.hasPace else { return nil }
        guard isWholeActivity else { return activity.recording.meanPace(over: rows, in: activity.header.sport) }
        return activity.header.meanPace(of: summary)
    }

    /// Of the selected rows. Nil without power and an FTP.
    public var secondsInZones: [Zone: Int]? {
        guard let ftp else { return nil }
        return summariser.series(of: rows).secondsInZones(ftp: ftp)
    }

    /// W′ balance after each row of the whole recording, because a stretch begins as tired as the rows before it
    /// left the rider. A pause is rest. Nil without power and an FTP.
    public var wPrimeBalance: [Double]? {
        guard let ftp else { return nil }
        let power = summariser.series(of: 0..<activity.recording.count)
        return CriticalPower(assumedFrom: ftp).balance(over: power)
    }

    /// Whether an effort of this activity is a new record. `best` is the rider's curve from before it.
    public func isRecord(watts: Double, over seconds: Int, against best: PowerCurve) -> Bool {
        activity.header.canSetRecords && best.isBeaten(byWatts: watts, over: seconds)
    }

    private var ftp: Watts? { hasPower ? activity.header.ftp : nil }

    private static func stretch(from start: Int, to end: Int, rowCount: Int) -> Range<Int> {
        let latestStart = max(0, rowCount - fewestRows)
        let first = start.clamped(to: 0...latestStart)
        let earliestEnd = first + fewestRows
        return first..<min(rowCount, max(earliestEnd, end))
    }
}
