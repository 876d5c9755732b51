import Physiology
import Quantities

/// Figures for an activity or one of its laps. Stored beside the samples, and always recomputable from them.
public struct Summary: Equatable, Sendable {
    public static let bestPowerDurations = [5, 60, 300, 1200]

    /// Without pauses.
    public var recordedSeconds: Int
    /// Those of them with a power reading.
    public var powerSeconds = 0
    public var meanPower: Double?
    public var maxPower: Int?
    public var normalizedPower: Double?
    public var intensity: Double?
    public var stress: Double?
    public var kilojoules: Double?
    public var kilocalories: Double?
    public var meanHeartRate: Double?
    public var maxHeartRate: Int?
    /// While pedalling, as bike computers give it.
    public var meanCadence: Double?
    public var maxCadence: Int?
    public var metres: Double?
    public var maxSpeed: Double?
    public var bestPower: [Int: Double] = [:]

    public init(recordedSeconds: Int) { self.recordedSeconds = recordedSeconds }

    /// With the intensity and stress that its own figures give for that FTP. Only cycling has them, and not from a
    /// meter that read nothing but zeros.
    public func scored(ftp: Watts?, sport: Sport) -> Summary {
        var summary = self
        summary.score(ftp: sport == .cycling && maxPower != 0 ? ftp : nil)
        return summary
    }

    mutating func score(ftp: Watts?) {
        guard let ftp, let normalizedPower else {
            intensity = nil
            stress = nil
            return
        }
        let load = TrainingStress(normalizedPower: normalizedPower, seconds: powerSeconds, ftp: ftp)
        intensity = load.intensity
        stress = load.score
    }

    /// Some devices write zeros when they have no meter at all.
    public var withoutIdlePowerMeter: Summary {
        var summary = self
        if maxPower == 0 {
            (summary.meanPower, summary.maxPower, summary.normalizedPower, summary.kilojoules) = (nil, nil, nil, nil)
        }
        return summary
    }
}

/// Prepares a recording's samples once, then gives the figures for any stretch of it.
public struct Summariser {
    /// How long the last good value stands in for missing ones.
    public static let secondsHeld = 5
    private let recording: Recording
    private let ftp: Watts?
    public let power: [Int?]
    public let heartRate: [Int?]
    public let cadence: [Int?]

    public init(_ recording: Recording, ftp: Watts?) {
        self.recording = recording
        self.ftp = ftp
        power = Self.prepared(.power, of: recording, valid: 0...PowerSeries.humanLimit)
        heartRate = Self.prepared(.heartRate, of: recording, valid: 1...254)
        cadence = Self.prepared(.cadence, of: recording, valid: 0...254)
    }

    public func series(of rows: Range<Int>) -> PowerSeries { PowerSeries(Array(power[rows])) }

    /// The share of the seconds with a target in which the 3 s mean was on it.
    public func shareOnTarget(in rows: Range<Int>) -> Double? {
        let targets = recording[.targetPower]
        return rows.compactMap { row -> Double? in
            guard let target = targets[row].map(Double.init),
                let made = power[max(rows.lowerBound, row - 2)...row].compactMap(\.self).mean
            else { return nil }
            return TargetBand.compare(watts: made, toTarget: target) == .on ? 1 : 0
        }.mean
    }

    public func summary(of rows: Range<Int>) -> Summary {
        let watts = series(of: rows)
        let beats = heartRate[rows].compactMap { $0 }
        let turns = cadence[rows].compactMap { $0 }.filter { $0 > 0 }
        var summary = Summary(recordedSeconds: rows.count)
        (summary.meanPower, summary.maxPower, summary.powerSeconds) = (watts.mean, watts.maximum, watts.knownSeconds)
        (summary.normalizedPower, summary.kilojoules) = (watts.normalized, watts.kilojoules)
        summary.score(ftp: ftp)
        summary.kilocalories =
            recording.growth(of: .calories, over: rows).map { Double($0) / 1000 }
            ?? watts.kilojoules.flatMap { $0 > 0 ? PowerSeries.kilocalories(kilojoules: $0) : nil }
        (summary.meanHeartRate, summary.maxHeartRate) = (beats.mean, beats.max())
        (summary.meanCadence, summary.maxCadence) = (turns.mean, turns.max())
        summary.metres = recording.growth(of: .centimetres, over: rows).map { Double($0) / 100 }
        summary.maxSpeed = recording[.millimetresPerSecond][rows].compactMap { $0 }.max().map { Double($0) / 1000 }
        for seconds in Summary.bestPowerDurations { summary.bestPower[seconds] = watts.best(over: seconds) }
        return summary
    }

    /// Drops impossible values, and holds the last good one over a short gap, though not across a pause.
    private static func prepared(_ channel: Channel, of recording: Recording, valid: ClosedRange<Int>) -> [Int?] {
        let column = recording[channel]
        return recording.timerSpans.flatMap { span in
            var last: (row: Int, value: Int)?
            return span.map { row -> Int? in
                if let value = column[row], valid ~= value { last = (row, value) }
                return last.flatMap { row - $0.row <= secondsHeld ? $0.value : nil }
            }
        }
    }
}
