import Quantities

/// Best mean power at a fixed ladder of durations. One is stored with each ride, so that trends read no samples.
public struct PowerCurve: Equatable, Sendable {
    /// The best mean power for one duration.
    public struct Effort: Equatable, Sendable {
        public let seconds: Int
        public let watts: Double

        public init(seconds: Int, watts: Double) {
            self.seconds = seconds
            self.watts = watts
        }
    }

    /// In seconds. Part of the stored format: add only at the end.
    public static let durations = [
        1, 2, 3, 5, 8, 10, 15, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 360, 480, 600, 720, 900, 1200, 1500, 1800,
        2400, 3000, 3600, 4500, 5400, 7200, 9000, 10_800, 14_400, 18_000, 21_600,
    ]

    private static let tenthsPerWatt = 10.0
    private static let ftpShareOfTwentyMinutes = 0.95

    /// Tenths of a watt, for as many durations as the ride reaches.
    public private(set) var tenths: [UInt16]

    public init(tenths: [UInt16] = []) {
        self.tenths = Array(tenths.prefix(Self.durations.count))
    }

    public init(_ series: PowerSeries) {
        let bestWatts = series.bests(overEachOf: Self.durations)
        tenths = bestWatts.map { UInt16(rounding: $0 * Self.tenthsPerWatt) }
    }

    /// Watts. Nil for a duration that is not on the ladder, or that the curve does not reach.
    public subscript(seconds: Int) -> Double? {
        guard let index = Self.durations.firstIndex(of: seconds), let best = tenths[safe: index] else { return nil }
        return Double(best) / Self.tenthsPerWatt
    }

    /// Each duration that the curve reaches, shortest first.
    public var points: [Effort] {
        zip(Self.durations, tenths).map { seconds, best in
            Effort(seconds: seconds, watts: Double(best) / Self.tenthsPerWatt)
        }
    }

    /// Keeps the better of the two curves at each duration.
    public mutating func raise(to other: PowerCurve) {
        tenths.raise(to: other.tenths)
    }

    /// The least FTP that these efforts prove: an hour's power, or 95% of twenty minutes'.
    /// Nil without an effort of twenty minutes.
    public var provenFTP: Watts? {
        guard let twentyMinutePower = self[20 * 60] else { return nil }
        let hourPower = self[60 * 60] ?? 0
        return Watts(rounding: max(twentyMinutePower * Self.ftpShareOfTwentyMinutes, hourPower))
    }
}

extension Array where Element: Comparable {
    /// Keeps the greater at each index, and grows to the other's length.
    mutating func raise(to other: [Element]) {
        for index in 0..<Swift.min(count, other.count) {
            self[index] = Swift.max(self[index], other[index])
        }
        append(contentsOf: other.dropFirst(count))
    }
}
