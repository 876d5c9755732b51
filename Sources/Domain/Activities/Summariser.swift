import Physiology
import Quantities

/// Prepares a recording's samples once, then gives the figures for any stretch of it.
public struct Summariser {
    /// How long the last good value stands in for missing ones.
    public static let secondsHeld = 5

    private static let possibleHeartRates = 1...254
    private static let possibleCadences = 0...254
    /// Power is judged against its target as a mean over this long.
    private static let smoothingSeconds = 3

    /// For each row, with impossible values dropped and short gaps filled.
    public let power: [Int?]
    /// Prepared as `power` is.
    public let heartRate: [Int?]
    /// Prepared as `power` is.
    public let cadence: [Int?]

    private let recording: Recording
    private let ftp: Watts?

    /// Without an FTP, the summaries have no intensity or stress.
    public init(_ recording: Recording, ftp: Watts?) {
        self.recording = recording
        self.ftp = ftp
        let spans = recording.timerSpans
        power = Self.prepared(recording[.power], spans: spans, possible: 0...PowerSeries.humanLimit)
        heartRate = Self.prepared(recording[.heartRate], spans: spans, possible: Self.possibleHeartRates)
        cadence = Self.prepared(recording[.cadence], spans: spans, possible: Self.possibleCadences)
    }

    /// The prepared power of those rows, with the pauses between them.
    public func series(of rows: Range<Int>) -> PowerSeries {
        let times = recording[.time].values
        var pauses: [Int: Int] = [:]
        for row in rows.dropFirst() {
            let pause = Int(times[row]) - Int(times[row - 1]) - 1
            if pause > 0 {
                pauses[row - rows.lowerBound] = pause
            }
        }
        return PowerSeries(Array(power[rows]), restingBefore: pauses)
    }

    /// The share of the seconds with a target in which the 3 s mean was on it. Nil if none had a target and power.
    public func shareOnTarget(in rows: Range<Int>) -> Double? {
        let targets = recording[.targetPower]
        var secondsJudged = 0
        var secondsOnTarget = 0
        for row in rows {
            guard let target = targets[row] else { continue }
            let firstRow = max(rows.lowerBound, row - Self.smoothingSeconds + 1)
            let readings = power[firstRow...row].compactMap { $0 }
            guard let watts = readings.mean else { continue }
            secondsJudged += 1
            if TargetBand.compare(watts: watts, toTarget: Double(target)) == .on {
                secondsOnTarget += 1
            }
        }
        guard secondsJudged > 0 else { return nil }
        return Double(secondsOnTarget) / Double(secondsJudged)
    }

    /// From the samples alone, whatever the sport. `Activity.summary` adds what the header knows.
    public func summary(of rows: Range<Int>) -> Summary {
        var summary = Summary(recordedSeconds: rows.count)
        addPower(series(of: rows), to: &summary)
        summary.kilocalories = recording.kilocalories(over: rows) ?? Self.kilocalories(forWork: summary.kilojoules)

        let heartRates = heartRate[rows].known
        summary.meanHeartRate = heartRates.mean
        summary.maxHeartRate = heartRates.max()

        var pedallingCadences = cadence[rows].known
        pedallingCadences.removeAll { $0 == 0 }
        summary.meanCadence = pedallingCadences.mean
        summary.maxCadence = pedallingCadences.max()

        let speeds = recording[.millimetresPerSecond][rows].known
        summary.maxSpeed = speeds.max().map(Channel.millimetresPerSecond.measurement(fromStored:))
        summary.metres = recording.metres(over: rows)
        summary.ascentMetres = recording.ascent(over: rows)
        return summary
    }

    private func addPower(_ series: PowerSeries, to summary: inout Summary) {
        summary.powerSeconds = series.knownSeconds
        summary.meanPower = series.mean
        summary.maxPower = series.maximum
        summary.normalizedPower = series.normalized
        summary.kilojoules = series.kilojoules
        for seconds in BestPowers.durations {
            summary.bestPower[seconds] = series.best(over: seconds)
        }
        summary.score(ftp: ftp)
    }

    private static func kilocalories(forWork kilojoules: Double?) -> Double? {
        guard let kilojoules, kilojoules > 0 else { return nil }
        return PowerSeries.kilocalories(kilojoules: kilojoules)
    }

    /// Drops impossible values, and holds the last good one over a short gap, though not across a pause.
    private static func prepared(_ column: Column, spans: [Range<Int>], possible: ClosedRange<Int>) -> [Int?] {
        var values: [Int?] = []
        values.reserveCapacity(column.count)
        for span in spans {
            var lastGoodValue: Int?
            var lastGoodRow = span.lowerBound
            for row in span {
                if let value = column[row], possible.contains(value) {
                    lastGoodValue = value
                    lastGoodRow = row
                }
                let isFresh = row - lastGoodRow <= secondsHeld
                values.append(isFresh ? lastGoodValue : nil)
            }
        }
        return values
    }
}
