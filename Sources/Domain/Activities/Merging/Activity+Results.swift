import Quantities

extension Activity {
    /// Of a recording's own length. With more missing, it was stopped before the piece was.
    private static let mostShareMissing = 0.25
    /// A bike goes twice as fast as a rower for the same watts.
    private static let mostSpeedRatio = 1.4

    /// Whether it may have been done on the same machine, by its speed while the other was recorded. True if either has
    /// no distance, and they are of about one length.
    func wentAsFast(as other: Activity) -> Bool {
        guard let own = metresPerSecond(during: other.span), let theirs = other.meanMetresPerSecond else {
            return other.span.count * 2 >= span.count
        }
        return own <= theirs * Self.mostSpeedRatio
    }

    private var meanMetresPerSecond: Double? {
        guard recording.count > 0, let metres = summary.metres else { return nil }
        return metres / Double(recording.count)
    }

    private func metresPerSecond(during times: Range<Int>) -> Double? {
        let rows = recording.rows.filter { times.contains(unixTime(at: $0)) }
        guard let first = rows.first, let last = rows.last, !header.isVirtual else { return nil }
        guard let centimetres = recording.growth(of: .centimetres, over: first..<last + 1) else { return nil }
        return Channel.centimetres.measurement(fromStored: centimetres) / Double(rows.count)
    }

    /// Takes from the Logbook's results of it only what its samples lack. Their watts come from the mean pace, and
    /// are too low whenever the effort varied.
    mutating func complete(fromResults results: [Activity]) {
        guard !results.isEmpty else { return }
        let totals = results.map(\.header.stated)
        let workSeconds = totals.compactMap(\.workSeconds).reduce(0, +)
        func mean(_ value: (StatedTotals) -> Double?) -> Double? {
            let weighted = totals.compactMap { total in value(total).map { $0 * (total.workSeconds ?? 0) } }
            return weighted.count == totals.count ? weighted.reduce(0, +) / workSeconds : nil
        }

        func sum(_ value: (StatedTotals) -> Double?) -> Double? {
            let values = totals.compactMap(value)
            return values.count == totals.count ? values.reduce(0, +) : nil
        }

        let secondsMissing = workSeconds - Double(recording.count + Self.mostClockErrorSeconds)
        let wasCutShort = secondsMissing > Double(recording.count) * Self.mostShareMissing
        if wasCutShort {
            addSeconds(of: results)
        }
        if !hasDistance || wasCutShort {
            header.stated.metres = sum(\.metres)
            header.stated.kilocalories = sum(\.kilocalories)
            header.stated.restMetres = nil
        }
        if readingCount(of: .power) == 0 {
            header.stated.meanPower = mean(\.meanPower)
            header.stated.workSeconds = workSeconds
        }
        header.stated.meanCadence = header.stated.meanCadence ?? mean(\.meanCadence)
        header.stated.meanHeartRate = header.stated.meanHeartRate ?? mean(\.meanHeartRate)
        header.stated.dragFactor = header.stated.dragFactor ?? totals.compactMap(\.dragFactor).last
    }

    /// They hold only the time. The running totals go, since they would hold only a part of it.
    private mutating func addSeconds(of results: [Activity]) {
        var samplesByTime: [Int: Sample] = [:]
        for activity in results + [self] {
            for (row, sample) in activity.recording.samples.enumerated() {
                samplesByTime[activity.unixTime(at: row)] = sample
            }
        }

        let start = samplesByTime.keys.min() ?? header.start
        header.start = start
        recording = Recording(
            samplesByTime.sorted { $0.key < $1.key }.map { time, sample in
                var moved = sample
                moved.values[.time] = time - start
                for channel in Channel.totals {
                    moved.values[channel] = nil
                }
                return moved
            }
        )
    }
}
