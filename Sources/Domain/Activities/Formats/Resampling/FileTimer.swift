import Quantities

/// What a file says of when its timer ran. Times are those of its records.
struct FileTimer: Sendable {
    /// A lap or a session. It lasts until the next begins.
    struct Period: Sendable {
        /// A longer time is no number that a timer gave.
        private static let plausibleSeconds = 0.001...1e9

        let start: Int
        /// Without pauses. Nil where the file does not say.
        let seconds: Double?
        let meanHeartRate: Double?

        /// Takes a time of zero for none, as programs that keep no timer write it.
        init(start: Int, seconds: Double, meanHeartRate: Double? = nil) {
            self.start = start
            self.seconds = Self.plausibleSeconds.contains(seconds) ? seconds : nil
            self.meanHeartRate = meanHeartRate
        }
    }

    /// It notes each start and stop.
    var hasEvents = false
    /// Each from a stop to the next start.
    var pauses: [Range<Int>] = []
    /// A stop that no start followed.
    var lastStop: Int?
    var periods: [Period] = []
    /// The first record of each track. Most devices begin a new one after a pause.
    var trackStarts: Set<Int> = []
    /// So every gap is a pause.
    var hasRecordForEverySecond = false

    /// How long it ran in all. Nil unless every period says.
    var statedSeconds: Int? {
        let isStated = periods.allSatisfy { $0.seconds != nil }
        guard isStated, secondsOfPeriods > 0 else { return nil }
        return secondsOfPeriods
    }

    /// Of those that say.
    var secondsOfPeriods: Int {
        Int(rounding: periods.compactMap(\.seconds).reduce(0, +))
    }

    /// Over the periods that state one, each by its length.
    var meanHeartRate: Double? {
        var beatsTimesSeconds = 0.0
        var secondsMeasured = 0.0
        for period in periods {
            guard let seconds = period.seconds, let bpm = period.meanHeartRate else { continue }
            guard HeartRates.plausibleBPM.contains(bpm) else { continue }
            beatsTimesSeconds += bpm * seconds
            secondsMeasured += seconds
        }
        guard secondsMeasured > 0 else { return nil }
        return beatsTimesSeconds / secondsMeasured
    }

    /// One period in place of all, for when their starts cannot be trusted.
    func wholePeriod(from start: Int) -> Period {
        Period(start: start, seconds: Double(statedSeconds ?? 0))
    }
}
