import Physiology
import Quantities

/// One ride or other session: what is known about it, and its samples.
public struct Activity: Equatable, Sendable {
    public var header: ActivityHeader
    public var recording: Recording

    public init(header: ActivityHeader, recording: Recording) {
        self.header = header
        self.recording = recording
    }

    /// Worked out from the samples each time that it is asked for.
    public var summary: Summary {
        summary(using: Summariser(recording, ftp: header.ftp))
    }

    /// The summary, the outline and the power curve, from one pass over the samples.
    /// Only a guided sport with measured power has a curve, so nothing else can enter the records.
    public var figures: (summary: Summary, outline: PowerOutline, curve: PowerCurve) {
        let summariser = Summariser(recording, ftp: header.ftp)
        let summary = summary(using: summariser)
        let outline = PowerOutline(of: summariser.power)
        let hasPower = (summary.maxPower ?? 0) > 0
        guard header.canSetRecords, hasPower else { return (summary, outline, PowerCurve()) }
        return (summary, outline, PowerCurve(summariser.series(of: recording.rows)))
    }

    private func summary(using summariser: Summariser) -> Summary {
        var summary = summariser.summary(of: recording.rows)
        summary.metres = summary.metres ?? header.stated.metres
        summary.kilocalories = header.stated.kilocalories ?? summary.kilocalories
        summary.meanHeartRate = summary.meanHeartRate ?? header.stated.meanHeartRate
        summary.meanCadence = summary.meanCadence ?? header.stated.meanCadence
        if summary.meanPower == nil, let watts = header.stated.meanPower, let seconds = header.stated.workSeconds {
            summary.meanPower = watts
            summary.powerSeconds = Int(rounding: seconds)
            summary.kilojoules = watts * seconds / 1000
        }
        return summary.scored(ftp: header.ftp, sport: header.sport)
    }

    /// In Unix seconds. The row after the last stands for the end of the activity.
    func unixTime(at row: Int) -> Int {
        let seconds = row < recording.count ? recording.time(at: row) : recording.elapsedSeconds
        return header.start + seconds
    }
}
