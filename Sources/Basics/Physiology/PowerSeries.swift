import Quantities

/// Power for each second of timer time. A second without a reading is unknown, not zero: it enters no mean.
/// Best efforts alone run over clock time, and count it and every paused second as 0 W.
///
/// Figures are in watts unless they say otherwise, and nil where there are too few readings to give them.
public struct PowerSeries: Sendable {
    /// No rider makes more watts; a higher reading is a sensor's fault.
    public static let humanLimit = 2500

    private static let rollingSeconds = 30

    let seconds: [Int?]
    /// For each of `seconds`, the clock time since the first. Always rising.
    let times: [Int]
    private let known: [Int]

    /// - Parameters:
    ///   - seconds: The watts of each second that the timer ran.
    ///   - pauses: Seconds of rest, by the index of the second that follows them.
    public init(_ seconds: [Int?], restingBefore pauses: [Int: Int] = [:]) {
        self.seconds = seconds
        known = seconds.known
        var pausedSeconds = 0
        times = seconds.indices.map { index in
            if index > 0, let pause = pauses[index] {
                pausedSeconds += max(0, pause)
            }
            return index + pausedSeconds
        }
    }

    /// From the first second to the end of the last, with pauses.
    var clockSeconds: Int {
        guard let lastTime = times.last else { return 0 }
        return lastTime + 1
    }

    func pauseSeconds(before index: Int) -> Int {
        guard index > 0 else { return 0 }
        return times[index] - times[index - 1] - 1
    }

    /// How many seconds have a reading.
    public var knownSeconds: Int { known.count }

    /// In watts, over the seconds that are known. Nil if none is.
    public var mean: Double? { known.mean }

    /// In watts. Nil if no second is known.
    public var maximum: Int? { known.max() }

    /// The work done at the pedals.
    public var kilojoules: Double? {
        guard !known.isEmpty else { return nil }
        let joules = known.reduce(0, +)
        return Double(joules) / 1000
    }

    /// Normalized power: the fourth root of the mean fourth power of the 30 s rolling mean. Undefined under 30 s.
    public var normalized: Double? {
        let window = Self.rollingSeconds
        guard known.count >= window else { return nil }
        var windowSum = known.prefix(window - 1).reduce(0, +)
        var sumOfFourthPowers = 0.0
        for last in (window - 1)..<known.count {
            windowSum += known[last]
            let mean = Double(windowSum) / Double(window)
            sumOfFourthPowers += mean * mean * mean * mean
            windowSum -= known[last - window + 1]
        }
        let windowCount = known.count - window + 1
        return (sumOfFourthPowers / Double(windowCount)).squareRoot().squareRoot()
    }

    /// The intensity factor (IF), which is 1 at FTP.
    public func intensity(ftp: Watts) -> Double? {
        trainingStress(ftp: ftp)?.intensity
    }

    /// The training stress score (TSS), which is 100 for an hour at FTP.
    public func stress(ftp: Watts) -> Double? {
        trainingStress(ftp: ftp)?.score
    }

    /// The highest mean over `duration` seconds of clock time. A paused or absent second counts as 0 W, so a record is
    /// never overstated.
    public func best(over duration: Int) -> Double? {
        guard duration > 0, duration <= clockSeconds, !known.isEmpty else { return nil }
        var bestSum = 0
        var windowSum = 0
        var first = 0
        // A window gains nothing by ending in a pause, so pauses cost no time here.
        for last in seconds.indices {
            windowSum += seconds[last] ?? 0
            while times[last] - times[first] >= duration {
                windowSum -= seconds[first] ?? 0
                first += 1
            }
            bestSum = max(bestSum, windowSum)
        }
        return Double(bestSum) / Double(duration)
    }

    /// A zone that was never reached is left out.
    public func secondsInZones(ftp: Watts) -> [Zone: Int] {
        // Counting by watts first finds the zone once for each value, not once for each second.
        var secondsByWatts: [Int: Int] = [:]
        for watts in known {
            secondsByWatts[watts, default: 0] += 1
        }
        var secondsByZone: [Zone: Int] = [:]
        for (watts, seconds) in secondsByWatts {
            let zone = Zone(shareOfFTP: Watts(watts) / ftp)
            secondsByZone[zone, default: 0] += seconds
        }
        return secondsByZone
    }

    /// At the 23.9% efficiency that Garmin assumes, a kilojoule at the pedals costs a kilocalorie.
    public static func kilocalories(kilojoules: Double) -> Double { kilojoules }

    private func trainingStress(ftp: Watts) -> TrainingStress? {
        guard let normalized else { return nil }
        return TrainingStress(normalizedPower: normalized, seconds: knownSeconds, ftp: ftp)
    }
}
