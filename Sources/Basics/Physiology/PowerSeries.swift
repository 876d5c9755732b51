import Quantities

/// Power for each second of timer time. A second without a reading is unknown, not zero: it enters no figure.
public struct PowerSeries: Sendable {
    /// No rider makes more; a higher reading is a sensor's fault.
    public static let humanLimit = 2500

    let seconds: [Int?]
    private let known: [Int]

    public init(_ seconds: [Int?]) {
        self.seconds = seconds
        known = seconds.compactMap { $0 }
    }

    public var knownSeconds: Int { known.count }
    public var mean: Double? { known.mean }
    public var maximum: Int? { known.max() }
    public var kilojoules: Double? { known.isEmpty ? nil : Double(known.reduce(0, +)) / 1000 }

    /// The fourth root of the mean fourth power of the 30 s rolling mean. Undefined under 30 s.
    public var normalized: Double? {
        let window = 30
        guard known.count >= window else { return nil }
        var sum = known[..<(window - 1)].reduce(0, +)
        var total = 0.0
        for index in (window - 1)..<known.count {
            sum += known[index]
            let mean = Double(sum) / Double(window)
            total += mean * mean * mean * mean
            sum -= known[index - window + 1]
        }
        return (total / Double(known.count - window + 1)).squareRoot().squareRoot()
    }

    public func intensity(ftp: Watts) -> Double? { trainingStress(ftp: ftp)?.intensity }

    public func stress(ftp: Watts) -> Double? { trainingStress(ftp: ftp)?.score }

    private func trainingStress(ftp: Watts) -> TrainingStress? {
        guard let normalized else { return nil }
        return TrainingStress(normalizedPower: normalized, seconds: knownSeconds, ftp: ftp)
    }

    /// The highest mean over `duration` seconds in a row. A stretch with a dropout in it cannot be a record.
    public func best(over duration: Int) -> Double? {
        guard duration > 0 else { return nil }
        var best: Int?
        var (sum, run) = (0, 0)
        for (index, watts) in seconds.enumerated() {
            guard let watts else {
                (sum, run) = (0, 0)
                continue
            }
            (sum, run) = (sum + watts, run + 1)
            if run > duration { sum -= seconds[index - duration] ?? 0 }
            if run >= duration { best = max(best ?? sum, sum) }
        }
        return best.map { Double($0) / Double(duration) }
    }

    public func secondsInZones(ftp: Watts) -> [Zone: Int] {
        Dictionary(known.map { ($0, 1) }, uniquingKeysWith: +).reduce(into: [:]) { zones, count in
            zones[Zone(shareOfFTP: Watts(count.key) / ftp), default: 0] += count.value
        }
    }

    /// At the 23.9% efficiency that Garmin assumes, a kilojoule at the pedals costs a kilocalorie.
    public static func kilocalories(kilojoules: Double) -> Double { kilojoules }
}
